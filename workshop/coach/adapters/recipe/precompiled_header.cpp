#include "adapters/recipe/precompiled_header.hpp"

#include "adapters/tools/compiler_output.hpp"

namespace kata {

Arguments PrecompiledHeader::arguments() const {
  return {"-c", "-MD", "-MF", header_.string() + ".d", "-x", "c++-header", header_, "-o", product_};
}

void PrecompiledHeader::note_as_made() const { write_file(header_.string() + ".stamp", {stamp()}); }

bool PrecompiledHeader::is_up_to_date() const { return read_text(header_.string() + ".stamp") == stamp(); }

std::string PrecompiledHeader::stamp() const {
  const Paths read = headers_read();
  return stamp_of({read.begin(), read.end()}) + stamp_of({product_});
}

Paths PrecompiledHeader::headers_read() const {
  return dependencies_in(read_text(header_.string() + ".d").value_or(""));
}

}  // namespace kata
