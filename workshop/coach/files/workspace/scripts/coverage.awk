# For `report` in make.sh. Reads what gcov and llvm-cov have printed about the files in PLACES, writes an lcov file to
# TRACE, and prints what never ran.
#
# Each figure comes from the tool that gets it right. gcov knows how often a line ran, even after a call that threw.
# But it also counts branches that nobody wrote, so clang says which branches there are.

BEGIN {
  split(ENVIRON["ROOTS"], roots, "\n")
  split(ENVIRON["PLACES"], places, "\n")
  trace = ENVIRON["TRACE"]
}

# Goes on with that file, or with none if it is not measured.
function begin_file(path, at) {
  file = ""
  for (at in roots) if (index(path, roots[at]) == 1) path = substr(path, length(roots[at]) + 1)
  while (sub(/[^\/]+\/\.\.\//, "", path)) continue
  if (ENVIRON["LEAVE_OUT"] != "" && index(path, ENVIRON["LEAVE_OUT"])) return
  for (at in places) if (path == places[at] || index(path, places[at] "/") == 1) file = path
  if (file != "" && !(file in is_known)) is_known[files[++file_count] = file] = 1
}

/^note: / { notes = notes substr($0, 7) "\n"; next }
/^counted by / { has[tool = ($3 == "GNU" ? "gcov" : "clang")] = 1; file = ""; next }

# gcov prints "COUNT:LINE:TEXT" for each line, and after it the line's branches. A template's lines come again for each
# of its uses, between rows of dashes.
tool == "gcov" && /^ *-: *0:Source:/ { begin_file(substr($0, index($0, "Source:") + 7)); newest = 0 }
tool == "gcov" && file != "" && /^ *[-#=0-9*]+: *[0-9]+:/ {
  end_of_ways()
  split($0, fields, ":")
  line = fields[2] + 0
  if (line > newest && fields[1] !~ /-/) {
    gcov_runs[file, line] += fields[1]
    if (fields[1] !~ /=/) is_reached_without_a_throw[file, line] = 1
  }
  if (line > newest) newest = line
}
tool == "gcov" && file != "" && /^branch / {
  # The way out of a call that throws comes second, after the way on.
  if (/\(throw\)/) way_count--
  else ways[++way_count] = $3 == "taken" ? $4 : 0
  ways_file = file
}

# Keeps the ways by their number on the line, so that those of a template's uses and of several programs add up.
function end_of_ways(at) {
  for (at = 1; at <= way_count; at++) gcov_taken[ways_file, line, way_count, at] += ways[at]
  if (way_count > 0 && ways_sum() > 0) gcov_ways[ways_file, line] = gcov_ways[ways_file, line] ~ "^(" way_count ")?$" ? way_count : -1
  way_count = 0
}
function ways_sum(at, sum) {
  for (at = 1; at <= way_count; at++) sum += ways[at]
  return sum
}

# llvm-cov prints "LINE|COUNT|TEXT", and then "Branch (LINE:COLUMN): [True: COUNT, False: COUNT]" for each use.
function number(text) { return text * (text ~ /k/ ? 1e3 : text ~ /M/ ? 1e6 : text ~ /G/ ? 1e9 : 1) }
tool == "clang" && /^\/.*:$/ { begin_file(substr($0, 1, length($0) - 1)) }
tool == "clang" && file != "" && /^ *[0-9]+\|/ {
  split($0, fields, "|")
  if (fields[2] ~ /[0-9]/) clang_runs[file, fields[1] + 0] += number(fields[2])
}
tool == "clang" && file != "" && /^ *\| *Branch \([0-9:]*\): \[True/ {
  split($0, fields, /[(:),]/)
  if (!((file, fields[2], fields[3]) in when_true)) columns[file, fields[2]] = columns[file, fields[2]] " " fields[3]
  when_true[file, fields[2], fields[3]] += number(fields[6])
  when_false[file, fields[2], fields[3]] += number(fields[8])
}

# How often the line ran, or -1 if there is nothing on it to test.
function runs_of(line) {
  if (text[line] ~ /^[ \t]*([{})]*;?|else|try *[{]?|[}] *else *[{]?|[}]? *catch *[(][^)]*[)] *[{]?)[ \t\r]*(\/\/.*)?$/) return -1
  if (!has["gcov"]) return (file, line) in clang_runs ? clang_runs[file, line] : -1
  # g++ leaves out an inline function that nothing calls.
  if (!((file, line) in gcov_runs)) return is_in_an_unused_function ? 0 : -1
  # Code that only tidies up after a throw is the compiler's own, unless clang too says that the line never ran.
  if (gcov_runs[file, line] == 0 && !((file, line) in is_reached_without_a_throw) && (file, line) in clang_runs && clang_runs[file, line] > 0) return -1
  return gcov_runs[file, line]
}

# Whether clang alone knows the lines from here to the next gap, and says that none of them ran.
function is_unused_from(line) {
  for (; (file, line) in clang_runs; line++) if (clang_runs[file, line] > 0 || (file, line) in gcov_runs) return 0
  return 1
}

# Fills `taken` with the count of each branch that is written on the line, and returns how many there are.
function branches_of(line, runs, at, count, places_on_line, word) {
  for (at = 1; at <= split(columns[file, line], places_on_line, " "); at++) {
    word = substr(text[line], places_on_line[at])
    # A label is one way. The way past every label of a `switch` is not written, nor is the check in an `assert`.
    if (substr(text[line], 1, places_on_line[at] - 1) ~ /(switch|assert) *\( *$/) continue
    taken[++count] = when_true[file, line, places_on_line[at]]
    if (word !~ /^(case[^_a-zA-Z0-9]|default *:)/) taken[++count] = when_false[file, line, places_on_line[at]]
  }
  # clang works out some counts by subtracting, which goes wrong after a throw. Where gcov has the same ways, it is right.
  for (at = 1; at <= count; at++) {
    if (gcov_ways[file, line] == count) taken[at] = gcov_taken[file, line, count, at]
    if (runs == 0) taken[at] = 0
  }
  return count + 0
}

function report_line(line, has_branches, runs, count, at, missed) {
  if ((runs = runs_of(line)) < 0) return
  printf "DA:%d,%.0f\n", line, runs >trace
  lines++
  lines_hit += runs > 0
  count = has_branches ? branches_of(line, runs) : 0
  for (at = 1; at <= count; at++) {
    records = records sprintf("BRDA:%d,0,%d,%.0f\n", line, at - 1, taken[at])
    missed += taken[at] == 0
  }
  branches += count
  branches_hit += count - missed
  if (runs == 0) printf "never run  %s:%d: %s\n", file, line, text[line]
  else if (missed > 0) printf "in part    %s:%d: %s\n", file, line, text[line]
}

function report_file(line, last, before, hit_before, is_left_out, are_branches_left_out) {
  while ((getline line <file) > 0) text[++last] = line
  close(file)
  print "SF:" roots[1] file >trace
  before = branches
  hit_before = branches_hit
  records = ""
  for (line = 1; line <= last; line++) {
    if (!((file, line) in clang_runs)) is_in_an_unused_function = 0
    else if (!((file, line - 1) in clang_runs)) is_in_an_unused_function = is_unused_from(line)
    if (text[line] ~ /LCOV_EXCL_(START|STOP)/) is_left_out = text[line] ~ /START/
    if (text[line] ~ /LCOV_EXCL_BR_(START|STOP)/) are_branches_left_out = text[line] ~ /START/
    if (!is_left_out && text[line] !~ /LCOV_EXCL_LINE/) report_line(line, !are_branches_left_out && text[line] !~ /LCOV_EXCL_BR_LINE/)
  }
  if (has["clang"]) printf "%sBRF:%d\nBRH:%d\n", records, branches - before, branches_hit - hit_before >trace
  print "end_of_record" >trace
}

END {
  end_of_ways()
  for (done = 1; done <= file_count; done++) {
    file = files[done]
    report_file()
  }
  if (lines == 0) {
    print "Nothing measured: there is no code here that tests could run." >"/dev/stderr"
    exit 1
  }
  printf "Tests ran %d of %d lines (%d%%).\n", lines_hit, lines, 100 * lines_hit / lines
  if (branches > 0) printf "They took %d of %d branches (%d%%).\n", branches_hit, branches, 100 * branches_hit / branches
  if (!has["clang"]) print "Branches are not counted: that needs green tests with clang too."
  if (!has["gcov"]) print "Counted with clang alone. Do not trust the lines after a call that threw, an assert, a try or an `if constexpr`."
  split(notes, each_note, "\n")
  if (notes != "") print each_note[1]
}
