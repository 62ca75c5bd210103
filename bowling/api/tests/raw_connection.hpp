#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <system_error>

namespace bowling::api {

// Says exactly the bytes that it is given, which a well-behaved client would not.
class RawConnection {
 public:
  explicit RawConnection(int port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    inet_pton(AF_INET, "127.0.0.1", &address.sin_addr);
    if (connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
      throw std::system_error(errno, std::generic_category(), "connect");
    }
  }
  RawConnection(const RawConnection&) = delete;
  RawConnection& operator=(const RawConnection&) = delete;
  ~RawConnection() { close(socket_); }

  void say(const std::string& bytes) const { send(socket_, bytes.data(), bytes.size(), 0); }

  // Everything up to `ending`, or up to the server's hanging up.
  std::string hear(const std::string& ending = "") const {
    std::string heard;
    std::array<char, 4096> buffer{};
    while (ending.empty() || !heard.ends_with(ending)) {
      const ssize_t size = recv(socket_, buffer.data(), buffer.size(), 0);
      if (size <= 0) break;
      heard.append(buffer.data(), size);
    }
    return heard;
  }

  bool is_waiting() const {
    char byte = 0;
    return recv(socket_, &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0 && errno == EAGAIN;
  }

 private:
  int socket_;
};

}  // namespace bowling::api
