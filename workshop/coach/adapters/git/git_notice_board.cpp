#include <ctime>

#include "adapters/git/git.hpp"
#include "adapters/git/git_ports.hpp"
#include "formats/json.hpp"
#include "model/exercises/exercise.hpp"
#include "ports/room.hpp"
#include "text/text.hpp"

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

// Git has no way to ask a remote the time, but most remotes show it anyway: a folder in the date of a new
// file, a web host in its Date header, and git over ssh in an archive of `tree`, which the remote must have.
// Nothing if none does.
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

// One file, so that there is something to ask an archive of before any round has been announced.
const std::string clock_ref = "refs/kata/clock";
const NewCommit clock_commit{"The date of an archive of this tree is the room's time\n", {{"clock/now", {}}}};

// Each line is "MODE TYPE ID SIZE\tPATH".
std::vector<Packed> packing_list_in(const std::string& listing) {
  std::vector<Packed> files;
  for (const auto& line : split(listing, '\0')) {
    const Strings fields = split(on_one_line(text_before(line, "\t")), ' ');
    files.push_back({text_after(line, "\t"), std::strtoull(fields.at(3).c_str(), nullptr, 10),
                     fields[0].starts_with("100")});
  }
  return files;
}

// A chain of commits on one ref, which only ever moves forward: of two who announce at once, git turns one
// away.
class GitNoticeBoard : public NoticeBoard {
 public:
  explicit GitNoticeBoard(const std::string& address) : mirror_(address) {}

  void refresh(const Cancellation& cancelled) override {
    if (!mark_as_used(mirror_.git.root())) mirror_.git.initialize();  // The cache may be cleared at any time.
    Refs there = refs_in_remote(mirror_.git, mirror_.address, {round_ref}, cancelled);
    if (there[round_ref] == mirror_.git.commit_named(round_ref).value_or("")) return;
    const FileLock held = mirror_.lock();
    if (!there[round_ref].empty()) return fetch(round_ref, cancelled);
    mirror_.git.run({"update-ref", "-d", round_ref});
  }

  std::optional<Round> latest() const override {
    const Outcome found =
        mirror_.git.attempt_briefly({"for-each-ref", "--format=%(objectname)%0a%(contents)", round_ref});
    if (found.out.empty()) return std::nullopt;
    Round round = round_from(found.out.size() > largest_entry ? "" : trimmed(found.out));
    round.id = first_line(found.out);
    return round;
  }

  std::optional<Time> time_in_the_room(const Cancellation& cancelled) override {
    return time_at_the_remote(mirror_.git, mirror_.address, clock_ref + ":clock", cancelled);
  }

  void prepare() override { push(store(mirror_.git, clock_commit), clock_ref); }

  bool post(const Round& round, const std::string& follows) override {
    return push(store(mirror_.git, {message_of(round), {}, split(follows, ' '), round.announced}), round_ref);
  }

  std::string send_files(const Snapshot& files) override {
    std::string id = store(mirror_.git, {"The files of a round\n", files});
    push(id, round_files_refs + id);
    return id;
  }

  Snapshot fetch_files(const std::string& id, const Limits& limits) override {
    if (!mirror_.git.commit_named(id)) fetch(round_files_refs + id, {});
    const Outcome listed = mirror_.git.attempt_briefly({"ls-tree", "-r", "-l", "-z", id});
    const auto problem = listed.succeeded() ? problem_with_round_files(packing_list_in(listed.out), limits)
                                            : "it is damaged, or over the limit of " + limits.words;
    if (problem)
      throw Refusal("the round's exercise was not unpacked, because " + *problem + ": tell the facilitator");
    return snapshot_at(mirror_.git, id);
  }

 private:
  // False when the room's ref has gone on without it.
  bool push(const std::string& commit, const std::string& ref) const {
    const Outcome outcome =
        mirror_.git.reach({"push", "--porcelain", "--no-verify", "--", mirror_.address, commit + ":" + ref});
    const PushResult result = result_for(ref, outcome.out, outcome.err);
    if (result == PushResult::refused)
      throw RoomTrouble(
          "this host refuses refs/kata/*, in which rounds travel: use a bare repository over ssh, or in a "
          "shared folder");
    if (!outcome.succeeded() && result != PushResult::behind) throw trouble_with_remote(outcome);
    return outcome.succeeded();
  }

  void fetch(const std::string& ref, const Cancellation& cancelled) const {
    const Outcome outcome = fetch_from(mirror_.git, mirror_.address, {"+" + ref + ":" + ref}, cancelled);
    if (!outcome.succeeded()) throw trouble_with_remote(outcome);
  }

  RoomMirror mirror_;
};

}  // namespace

std::unique_ptr<NoticeBoard> git_notice_board(const std::string& address) {
  return std::make_unique<GitNoticeBoard>(address);
}

}  // namespace kata
