// Rooms as people really reach them. Each server is started by the test, on loopback.
#include <fmt/chrono.h>
#include <httplib.h>

#include <atomic>
#include <future>

#include "adapters/os/waiting.hpp"
#include "driver/laptop.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

class ARoomOnAServer : public testing::Test {
 protected:
  ARoomOnAServer() { host.git({"init", "--quiet", "--bare", host.home() / "room.git"}); }

  void expect_that_all_works_at(const std::string& address) const {
    ASSERT_TRUE(eventually([&] { return ann.runs({"git", "ls-remote", address}).code == 0; }));
    EXPECT_THAT(ann.kata({"doctor", "--remote", address}), Exits(0, "takes this laptop's pushes"));
    EXPECT_THAT(lines_of(ann.git({"ls-remote", "--refs", address})),
                testing::ElementsAre(testing::EndsWith("refs/heads/main")));
    for (const Laptop* partner : {&ann, &bob})
      partner->starts("bowling", {"--pair", "ab-cd", "--remote", address});
    ann.writes("src/frame.hpp", "// Ann's");
    ann.does({"test"});
    ann.does({"pass"});
    bob.does({"take"});

    EXPECT_EQ(bob.reads("src/frame.hpp"), "// Ann's");
    EXPECT_EQ(bob.asks("retro")["runs"], 2);
    EXPECT_EQ(ann.kata({"room", address, "--json"}).json()["runs"], 2);
  }

  void expect_the_right_time_left_at(const std::string& address) const {
    ASSERT_TRUE(eventually([&] { return ann.runs({"git", "ls-remote", address}).code == 0; }));
    ann.does({"round", address, "bowling", "--minutes", "25"});

    const fs::path kata = KATA_PROGRAMS "/kata";
    for (const char* offset : {"+10m", "-10m"})
      EXPECT_NEAR(
          bob.runs({"faketime", "-f", offset, kata, "round", address, "--json"}).json()["seconds_left"], 1500,
          60);
  }

  Laptop host{"Host"};
  Laptop ann{"Ann"};
  Laptop bob{"Bob"};
};

class OverSsh : public ARoomOnAServer {
 protected:
  OverSsh() {
    host.runs({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key_});
    write_file(host.home() / "config",
               {"ListenAddress 127.0.0.1:" + port_ + "\nHostKey " + key_ + "\nAuthorizedKeysFile " + key_ +
                ".pub\nStrictModes no\nPasswordAuthentication no\nPidFile none\n"});
    write_file(host.home() / "known", {"[127.0.0.1]:" + port_ + " " + read_text(key_ + ".pub").value()});
    for (Laptop* partner : {&ann, &bob})
      partner->sets("GIT_SSH_COMMAND",
                    "ssh -F none -i " + key_ + " -o UserKnownHostsFile=" + (host.home() / "known").string());
    if (getuid() == 0) fs::create_directories("/run/sshd");  // As root, it insists on this folder.
    server_ = meanwhile([this] { return execute(server_command()); });
  }

  ~OverSsh() override { is_over_ = true; }

  void SetUp() override {
    if (login_name() == "nobody") GTEST_SKIP() << "sshd lets no one in to this account";
  }

  std::string address() const { return "ssh://127.0.0.1:" + port_ + (host.home() / "room.git").string(); }

 private:
  Command server_command() const {
    Command command = host.command(
        {find_program("sshd").value_or("/usr/sbin/sshd"), "-D", "-e", "-f", host.home() / "config"});
    command.cancelled = [this] { return is_over_.load(); };
    return command;
  }

  std::string key_ = host.home() / "key";
  std::string port_ = std::to_string(20'000 + getpid() % 10'000);
  std::atomic<bool> is_over_ = false;
  std::future<Outcome> server_;
};

TEST_F(OverSsh, HandsOverAndIsSeenByTheFacilitator) { expect_that_all_works_at(address()); }

class OverSmartHttp : public ARoomOnAServer {
 protected:
  OverSmartHttp() {
    const auto answer = [this](const httplib::Request& request, httplib::Response& response) {
      ask_git(request, response);
      response.set_header("Date", fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
    };
    server_.Get(".*", answer).Post(".*", answer);
    for (Laptop* partner : {&ann, &bob}) partner->sets("no_proxy", "127.0.0.1");
    serving_ = meanwhile([this] { return server_.listen_after_bind(); });
  }

  ~OverSmartHttp() override { server_.stop(); }

  std::string address() const { return "http://127.0.0.1:" + std::to_string(port_) + "/room.git"; }

 private:
  void ask_git(const httplib::Request& request, httplib::Response& response) const {
    Command backend = host.command({"git", "http-backend"});
    backend.input = request.body;
    backend.set += Variables{"GIT_PROJECT_ROOT=" + host.home().string(),
                             "GIT_HTTP_EXPORT_ALL=1",
                             "REMOTE_USER=pair",
                             "REQUEST_METHOD=" + request.method,
                             "PATH_INFO=" + request.path,
                             "QUERY_STRING=" + text_after(request.target, "?"),
                             "CONTENT_TYPE=" + request.get_header_value("Content-Type")};
    const std::string printed = execute(backend).out;
    response.set_content(text_after(printed, "\r\n\r\n"),
                         text_before(text_after(printed, "Content-Type: "), "\r"));
  }

  httplib::Server server_;
  int port_ = server_.bind_to_any_port("127.0.0.1");
  std::future<bool> serving_;
};

TEST_F(OverSmartHttp, HandsOverAndIsSeenByTheFacilitator) { expect_that_all_works_at(address()); }

using OnASharedDisk = ARoomOnAServer;

TEST_F(OnASharedDisk, TellsALaptopWithAWrongClockTheTimeLeft) {
  expect_the_right_time_left_at(host.home() / "room.git");
}
TEST_F(OverSsh, TellsALaptopWithAWrongClockTheTimeLeft) { expect_the_right_time_left_at(address()); }
TEST_F(OverSmartHttp, TellsALaptopWithAWrongClockTheTimeLeft) { expect_the_right_time_left_at(address()); }

}  // namespace
}  // namespace kata
