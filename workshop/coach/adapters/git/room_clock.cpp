#include "adapters/git/room_clock.hpp"

#include <ctime>

#include "text/lists.hpp"

namespace kata {
namespace {

std::optional<Time> time_in_a_folder(const fs::path& folder) {
  try {
    const TemporaryFolder probe(folder / (exists(folder / "objects") ? "objects" : ".git/objects"));
    return time_on_the_disk_of(probe.path());
  } catch (const Error&) {
    return std::nullopt;  // This laptop may only read there.
  }
}

std::optional<Time> time_in_a_header(const std::string& trace) {
  const std::string date = text_after(text_after(lowercase(trace), "recv header: date:"), ", ");
  std::tm parts{};
  if (strptime(date.c_str(), "%d %b %Y %H:%M:%S", &parts) == nullptr) return std::nullopt;
  return Time(std::chrono::seconds(timegm(&parts)));
}

std::optional<Time> time_in_a_tar(const std::string& archive) {
  constexpr std::size_t date_at = 136;  // In octal, in each file's header.
  const auto seconds =
      archive.size() < 512 ? 0 : std::strtoll(archive.substr(date_at, 12).c_str(), nullptr, 8);
  return seconds > 0 ? std::optional(Time(std::chrono::seconds(seconds))) : std::nullopt;
}

}  // namespace

std::optional<Time> time_at_the_remote(const Git& git, const std::string& address, const std::string& tree,
                                       const Cancellation& cancelled) {
  if (address.starts_with('/') || address.starts_with("file://"))
    return time_in_a_folder(address.substr(address.starts_with('/') ? 0 : 7));
  if (address.starts_with("http"))
    return time_in_a_header(git.reach({"ls-remote", "--", address, "HEAD"}, cancelled,
                                      {"GIT_TRACE_CURL=1", "GIT_TRACE_CURL_NO_DATA=1"})
                                .err);
  return time_in_a_tar(git.reach({"archive", "--format=tar", "--remote=" + address, tree}, cancelled).out);
}

}  // namespace kata
