#include "http_server.hpp"

#include <gmock/gmock.h>

#include <list>
#include <stdexcept>
#include <string>

#include "http_client.hpp"
#include "raw_connection.hpp"

namespace bowling::api {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

Response measure(const Request& request) {
  return ok(R"({"bytes":)" + std::to_string(request.body.size()) + "}");
}

std::string chunked_post(int chunks_of_one_kib) {
  std::string request = "POST /measure HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
  for (int chunk = 0; chunk < chunks_of_one_kib; ++chunk)
    request += "400\r\n" + std::string(1024, 'x') + "\r\n";
  return request + "0\r\n\r\n";
}

auto is_problem(int status) {
  return AllOf(StartsWith("HTTP/1.1 " + std::to_string(status)), HasSubstr("application/problem+json"),
               EndsWith("}"));
}

class Server : public testing::Test {
 protected:
  std::string reply_to(const std::string& request) const {
    const RawConnection connection(server.port());
    connection.say(request);
    return connection.hear("}");
  }

  HttpServer server{{{"GET", "/measure", measure}, {"POST", "/measure", measure}}};
  HttpClient client{server.port()};
};

TEST_F(Server, TakesAPostWithNoLengthAsHavingNoBody) {
  EXPECT_THAT(reply_to("POST /measure HTTP/1.1\r\n\r\n"), EndsWith(R"({"bytes":0})"));
}

TEST_F(Server, TakesABodyOfExactly4KiB) {
  EXPECT_EQ(client.post("/measure", std::string(4096, 'x')).body, R"({"bytes":4096})");
}

TEST_F(Server, RefusesALongerBody) {
  EXPECT_EQ(client.post("/measure", std::string(4097, 'x')).status, 413);
  EXPECT_EQ(client.post("/measure", std::string(5'000'000, 'x')).status, 413);
}

TEST_F(Server, RefusesALongBodyOnAGetToo) {
  EXPECT_THAT(reply_to("GET /measure HTTP/1.1\r\nContent-Length: 4097\r\n\r\n"), is_problem(413));
}

TEST_F(Server, TakesAChunkedBodyOf4KiB) {
  EXPECT_THAT(reply_to(chunked_post(4)), EndsWith(R"({"bytes":4096})"));
}

TEST_F(Server, RefusesALongerChunkedBody) { EXPECT_THAT(reply_to(chunked_post(5)), is_problem(413)); }

TEST_F(Server, AnswersTheRequestAfterARefusedBody) {
  const RawConnection connection(server.port());
  connection.say(chunked_post(20));
  connection.hear("}");

  connection.say("GET /measure HTTP/1.1\r\n\r\n");

  EXPECT_THAT(connection.hear("}"), StartsWith("HTTP/1.1 200"));
}

TEST_F(Server, NeverTakesAnUnreadBodyForARequest) {
  const RawConnection connection(server.port());
  connection.say("GET /measure HTTP/1.1\r\nContent-Length: 25\r\n\r\n");
  connection.hear("}");

  connection.say("GET /measure HTTP/1.1\r\n\r\n");

  EXPECT_EQ(connection.hear(), "");
}

TEST_F(Server, KeepsAConnectionForManyRequests) {
  const RawConnection connection(server.port());
  for (int request = 0; request < 20; ++request) {
    connection.say("GET /measure HTTP/1.1\r\n\r\n");
    ASSERT_THAT(connection.hear("}"), StartsWith("HTTP/1.1 200"));
  }
}

TEST_F(Server, ForbidsCaching) {
  EXPECT_EQ(client.get("/measure").headers.at("Cache-Control"), "no-store");
  EXPECT_EQ(client.get("/nothing").headers.at("Cache-Control"), "no-store");
}

TEST_F(Server, SendsWholeAndPlainWhateverIsAskedFor) {
  EXPECT_THAT(
      reply_to("GET /measure HTTP/1.1\r\nRange: bytes=5-999\r\nAccept-Encoding: br, gzip\r\n\r\n"),
      AllOf(StartsWith("HTTP/1.1 200"), Not(HasSubstr("Content-Encoding")), EndsWith(R"({"bytes":0})")));
}

TEST_F(Server, KeepsTheContentTypeWhenAskedForSeveralRanges) {
  EXPECT_THAT(reply_to("GET /measure HTTP/1.1\r\nRange: bytes=0-1,3-4\r\n\r\n"),
              AllOf(HasSubstr("application/json"), Not(HasSubstr("multipart")), EndsWith(R"({"bytes":0})")));
}

TEST_F(Server, AsksForJsonInPlaceOfAMultipartForm) {
  EXPECT_THAT(reply_to("POST /measure HTTP/1.1\r\nContent-Type: multipart/form-data; boundary=b\r\n"
                       "Content-Length: 3\r\n\r\n--b"),
              AllOf(is_problem(400), HasSubstr("send JSON")));
}

TEST_F(Server, AnswersHeadWithNoBodyAndNoFalseLength) {
  EXPECT_THAT(reply_to("HEAD /measure HTTP/1.1\r\nConnection: close\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 200"), Not(HasSubstr("Content-Length")), EndsWith("\r\n\r\n")));
}

TEST_F(Server, ExplainsWhatIsNotHttp) {
  EXPECT_THAT(reply_to("bowl!\r\n\r\n"), is_problem(400));
  EXPECT_THAT(reply_to("POST /measure HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"),
              is_problem(400));
}

TEST_F(Server, ExplainsAnOverlongPath) {
  EXPECT_THAT(reply_to("GET /" + std::string(9000, 'x') + " HTTP/1.1\r\n\r\n"), is_problem(414));
}

TEST_F(Server, RefusesEveryWrongMethodAlike) {
  for (const std::string method : {"PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"}) {
    EXPECT_THAT(reply_to(method + " /measure HTTP/1.1\r\n\r\n"), is_problem(405));
    EXPECT_THAT(reply_to(method + " /measure HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}"), is_problem(405));
  }
}

TEST_F(Server, AnswersWhileOtherClientsStall) {
  std::list<RawConnection> stalled;
  for (int count = 0; count < 32; ++count) {
    stalled.emplace_back(server.port()).say("POST /measure HTTP/1.1\r\nContent-Length: 10\r\n\r\n{");
  }

  EXPECT_EQ(client.get("/measure").status, 200);

  EXPECT_TRUE(stalled.front().is_waiting()) << "the answer came only after a stalled client had timed out";
}

TEST_F(Server, DoesNotShareItsPort) {
  EXPECT_THAT([&] { HttpServer({}, "127.0.0.1", server.port()); },
              ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("in use"), HasSubstr("--port"))));
}

TEST_F(Server, AnswersNoMoreOnceStopped) {
  server.stop();

  EXPECT_THROW(client.get("/measure"), std::runtime_error);
}

TEST_F(Server, LeavesItsPortFreeForARestart) {
  client.get("/measure");
  server.stop();

  EXPECT_NO_THROW(HttpServer({}, "127.0.0.1", server.port()));
}

TEST(ServerPort, MustExist) {
  EXPECT_THAT([] { HttpServer({}, "127.0.0.1", 65536); },
              ThrowsMessage<std::runtime_error>(HasSubstr("--port")));
}

}  // namespace
}  // namespace bowling::api
