#include "http_server.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <future>
#include <mutex>
#include <optional>
#include <utility>

#include "tuned_server.hpp"

namespace bowling::api {
namespace {

using namespace std::chrono_literals;
using Handling = httplib::Server::HandlerResponse;

constexpr std::size_t longest_body = 4096;
// A client that is cut off while it sends may never read its 413, so a long body is read and dropped.
constexpr std::size_t longest_drained_body = std::size_t{16} << 20;

Response too_large() { return problem(413, "the body is over 4 KiB: send a shorter one"); }

Response unreadable(int status) { return problem(status, "the request is incomplete, or is not valid HTTP"); }

std::size_t declared_length(const httplib::Request& request) {
  return std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
}

// Asked for a body that was not announced, as by `curl -X POST`, the library waits until it times out.
bool has_body(const httplib::Request& request) {
  return declared_length(request) > 0 || request.has_header("Transfer-Encoding");
}

// The library gives a multipart form only in parsed pieces.
bool has_body_to_read(const httplib::Request& request) {
  const bool takes_one = request.method == "POST" || request.method == "PUT" || request.method == "PATCH";
  return takes_one && has_body(request) && !request.is_multipart_form_data();
}

struct Reply {
  Response response;
  bool hangs_up = false;
};

// What is left unread of a body would pass for the next request.
Reply last_reply(Response response) { return {std::move(response), /*hangs_up=*/true}; }

// The library has no switch for what it does to a handler's body: it cuts ranges unchecked, and takes seconds
// to compress Swagger's script. So a reply waits here, on its connection's thread, until the library is done.
thread_local std::optional<Reply> waiting_reply;

// Only a provider that fails makes the library hang up.
void send_and_hang_up(const Response& response, httplib::Response& out) {
  for (const char* name : {"Connection", "Keep-Alive"}) out.headers.erase(name);
  out.set_header("Connection", "close");
  out.set_content_provider(response.content_type,
                           [body = response.body](std::size_t, httplib::DataSink& sink) {
                             sink.write(body.data(), body.size());
                             return false;
                           });
}

void send_waiting_reply(const httplib::Request& request, httplib::Response& out) {
  // The library refuses some requests before any handler sees them.
  Reply reply = waiting_reply ? std::move(*waiting_reply) : last_reply(unreadable(out.status));
  waiting_reply.reset();
  Response& response = reply.response;

  for (const char* name : {"Content-Type", "Content-Length", "Accept-Ranges"}) out.headers.erase(name);
  out.status = response.status;
  out.set_header("Cache-Control", "no-store");
  out.set_header("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
  const bool is_length_known = request.method != "HEAD" || !response.body.empty();
  if (is_length_known) out.set_header("Content-Length", std::to_string(response.body.size()));

  if (reply.hangs_up) {
    send_and_hang_up(response, out);
  } else {
    out.set_header("Content-Type", response.content_type);
    out.body = std::move(response.body);
  }
}

}  // namespace

class HttpServer::Running {
 public:
  Running(Routes routes, const std::string& host, int port) : routes_(std::move(routes)) {
    const auto with_body = [this](const httplib::Request& request, httplib::Response&,
                                  const httplib::ContentReader& read) {
      waiting_reply = reply_after_reading(request, read);
    };
    const std::string any_path = R"([\s\S]*)";
    server_.Post(any_path, with_body).Put(any_path, with_body).Patch(any_path, with_body);
    server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response&) {
      if (has_body_to_read(request)) return Handling::Unhandled;  // on to with_body
      waiting_reply = reply_without_reading(request);
      return Handling::Handled;
    });
    // Without a handler, the library copies an exception's message into a header.
    server_.set_exception_handler([](const auto&, auto&, const auto&) {
      waiting_reply = last_reply(problem(500, "the server could not answer: try again"));
    });
    server_.set_post_routing_handler(send_waiting_reply);

    port_ = server_.bind(host, port);
    listening_ = std::async(std::launch::async, [this] { server_.listen_after_bind(); });
    // Until it runs, the library ignores stop().
    while (!server_.is_running() && listening_.wait_for(50us) != std::future_status::ready) continue;
  }

  int port() const { return port_; }

  void stop() {
    server_.stop();
    listening_.wait();
  }

 private:
  Reply reply_without_reading(const httplib::Request& request) {
    if (!has_body(request)) return {answer(request, "")};
    if (declared_length(request) > longest_body) return last_reply(too_large());
    if (request.is_multipart_form_data()) return last_reply(problem(400, "the body is a form: send JSON"));
    return last_reply(answer(request, ""));
  }

  // Counts the bytes itself, because the library's own limit lets chunked bodies through.
  Reply reply_after_reading(const httplib::Request& request, const httplib::ContentReader& read) {
    std::string body;
    std::size_t length = 0;
    const bool is_whole = read([&](const char* data, std::size_t size) {
      length += size;
      if (length <= longest_body) body.append(data, size);
      return length <= longest_drained_body;
    });

    if (is_whole) return {length > longest_body ? too_large() : answer(request, std::move(body))};
    return last_reply(std::max(length, declared_length(request)) > longest_body ? too_large()
                                                                                : unreadable(400));
  }

  // The lock is never held while a client is read from or written to, so a slow one delays only itself.
  Response answer(const httplib::Request& request, std::string body) {
    // As in /roll?pins=0, which must not pass for a roll with no pins named.
    if (request.method == "POST" && !request.params.empty() && find_route(routes_, "POST", request.path))
      return problem(400, request.path + " takes nothing after a ?: send JSON in the body");
    const Request plain{request.method, request.path, std::move(body)};
    const std::lock_guard one_at_a_time(handler_mutex_);
    return respond(routes_, plain);
  }

  Routes routes_;
  std::mutex handler_mutex_;
  TunedServer server_;
  int port_ = 0;
  std::future<void> listening_;
};

HttpServer::HttpServer(Routes routes, const std::string& host, int port)
    : running_(std::make_unique<Running>(std::move(routes), host, port)) {}

HttpServer::~HttpServer() { stop(); }

int HttpServer::port() const { return running_->port(); }

void HttpServer::stop() { running_->stop(); }

}  // namespace bowling::api
