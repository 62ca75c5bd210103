#include "http_server.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <future>
#include <mutex>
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

bool may_have_body(const httplib::Request& request) {
  return request.method == "POST" || request.method == "PUT" || request.method == "PATCH";
}

// The library has no switch for these: it cuts ranges unchecked, takes seconds to compress Swagger's script,
// and parses forms. Its request is const only to handlers, so what triggers them can be taken out.
void ignore_negotiation(const httplib::Request& request) {
  auto& plain = const_cast<httplib::Request&>(request);
  plain.ranges.clear();
  for (const char* name : {"Accept-Encoding", "Content-Encoding", "Content-Type"}) plain.headers.erase(name);
}

void send_head(const Response& response, httplib::Response& out) {
  out.status = response.status;
  out.set_header("Cache-Control", "no-store");
  out.set_header("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
}

void send(Response response, httplib::Response& out) {
  send_head(response, out);
  out.set_header("Content-Type", response.content_type);
  out.body = std::move(response.body);
}

// What is left unread would pass for the next request. Only a provider that fails makes the library hang up.
void send_and_hang_up(const Response& response, httplib::Response& out) {
  send_head(response, out);
  out.set_header("Connection", "close");
  out.set_content_provider(response.body.size(), response.content_type,
                           [body = response.body](std::size_t, std::size_t, httplib::DataSink& sink) {
                             sink.write(body.data(), body.size());
                             return false;
                           });
}

// The library refuses some requests before any handler sees them.
Handling explain_refusal(const httplib::Request& request, httplib::Response& out) {
  if (out.has_header("Content-Type")) return Handling::Unhandled;
  ignore_negotiation(request);
  send_and_hang_up(unreadable(out.status), out);
  return Handling::Handled;
}

}  // namespace

class HttpServer::Running {
 public:
  Running(Routes routes, const std::string& host, int port) : routes_(std::move(routes)) {
    const auto with_body = [this](const httplib::Request& request, httplib::Response& out,
                                  const httplib::ContentReader& read) {
      serve_with_body(request, out, read);
    };
    const std::string any_path = R"([\s\S]*)";
    server_.Post(any_path, with_body).Put(any_path, with_body).Patch(any_path, with_body);
    server_.set_pre_routing_handler([this](const auto& request, auto& out) { return serve(request, out); });
    server_.set_error_handler(httplib::Server::HandlerWithResponse(explain_refusal));
    // Without a handler, the library copies an exception's message into a header.
    server_.set_exception_handler([](const auto&, auto& out, const auto&) {
      send_and_hang_up(problem(500, "the server could not answer: try again"), out);
    });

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
  Handling serve(const httplib::Request& request, httplib::Response& out) {
    ignore_negotiation(request);
    if (!has_body(request)) {
      send(answer(request, ""), out);
    } else if (may_have_body(request)) {
      return Handling::Unhandled;  // on to serve_with_body
    } else {
      send_and_hang_up(declared_length(request) > longest_body ? too_large() : answer(request, ""), out);
    }
    return Handling::Handled;
  }

  // Counts the bytes itself, because the library's own limit lets chunked bodies through.
  void serve_with_body(const httplib::Request& request, httplib::Response& out,
                       const httplib::ContentReader& read) {
    std::string body;
    std::size_t length = 0;
    const bool is_whole = read([&](const char* data, std::size_t size) {
      length += size;
      if (length <= longest_body) body.append(data, size);
      return length <= longest_drained_body;
    });

    if (is_whole) {
      send(length > longest_body ? too_large() : answer(request, std::move(body)), out);
    } else {
      send_and_hang_up(
          std::max(length, declared_length(request)) > longest_body ? too_large() : unreadable(400), out);
    }
  }

  // The lock is never held while a client is read from or written to, so a slow one delays only itself.
  Response answer(const httplib::Request& request, std::string body) {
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
