# For lcov-report.sh. Adds up the records of the files in PLACES, writes them to TRACE, and prints what never ran.
# A record has a file (SF), its lines (DA:line,count) and its branches (BRDA:line,block,branch,count).

BEGIN {
  FS = "[:,]"
  split(ENVIRON["ROOTS"], roots, "\n")
  split(ENVIRON["PLACES"], places, "\n")
  trace = ENVIRON["TRACE"]
  counts_branches = ENVIRON["COMPILER"] == "clang"
}

# The path from the current folder, or nothing for a file that is not measured.
function own_path(path, at) {
  for (at in roots) if (index(path, roots[at]) == 1) path = substr(path, length(roots[at]) + 1)
  if (ENVIRON["LEAVE_OUT"] != "" && index(path, ENVIRON["LEAVE_OUT"])) return ""
  for (at in places) if (path == places[at] || index(path, places[at] "/") == 1) return path
  return ""
}

/^SF:/ {
  file = own_path(substr($0, 4))
  if (file != "" && !(file in is_known)) is_known[files[++file_count] = file] = 1
}
file != "" && /^DA:/ { runs[file, $2] += $3 }
file != "" && /^BRDA:/ && counts_branches { taken[file, $2, ++branches[file, $2]] = $NF + 0 }

function write_lines(file, text, last, line) {
  for (line = 1; line <= last; line++) {
    # A brace or an `else` on a line of its own is nothing to test.
    if (!((file, line) in runs) || text[line] ~ /^[ \t]*([{}];?|else)[ \t\r]*$/) continue
    printf "DA:%d,%.0f\n", line, runs[file, line] >trace
    is_counted[file, line] = 1
    lines++
    lines_hit += runs[file, line] > 0
  }
}

# Returns how many of the line's branches were never taken.
function write_branches(file, line, branch, missed) {
  for (branch = 1; branch <= branches[file, line]; branch++) {
    printf "BRDA:%d,0,%d,%.0f\n", line, branch - 1, taken[file, line, branch] >trace
    all_branches++
    missed += taken[file, line, branch] == 0
  }
  branches_missed += missed
  return missed
}

function report(file, text, last, line, missed, before, missed_before) {
  while ((getline line <file) > 0) text[++last] = line
  close(file)
  print "SF:" roots[1] file >trace
  write_lines(file, text, last)
  before = all_branches
  missed_before = branches_missed
  for (line = 1; line <= last; line++) {
    if (!((file, line) in is_counted)) continue
    missed = write_branches(file, line)
    if (runs[file, line] == 0) printf "never run  %s:%d: %s\n", file, line, text[line]
    else if (missed > 0) printf "in part    %s:%d: %s\n", file, line, text[line]
  }
  if (counts_branches) printf "BRF:%d\nBRH:%d\n", all_branches - before, all_branches - before - branches_missed + missed_before >trace
  print "end_of_record" >trace
}

END {
  for (at = 1; at <= file_count; at++) report(files[at])
  if (lines == 0) {
    print "Nothing measured: there is no code here that tests could run." >"/dev/stderr"
    exit 1
  }
  printf "Tests ran %d of %d lines (%d%%).\n", lines_hit, lines, 100 * lines_hit / lines
  hit = all_branches - branches_missed
  if (all_branches > 0) printf "They took %d of %d branches (%d%%).\n", hit, all_branches, 100 * hit / all_branches
  if (!counts_branches) print "Branches are not counted: that needs a build with clang."
}
