#include "adapters/recipe/native_reader.hpp"

#include <fmt/format.h>

#include "adapters/os/installation.hpp"
#include "adapters/recipe/precompiled_header.hpp"
#include "model/code.hpp"

namespace kata {

// libclang cannot use the compiler's precompiled header, so it has its own, which is renewed with that one.
fs::path NativeReader::precompiled(const std::string& header, const Toolchain& toolchain,
                                   const Arguments& system_headers) {
  const fs::path copy =
      toolchain.folder() / fmt::format("libclang-{}", stamp_of({syntax_program()})) / header;
  const FileLock lock(copy.string() + ".lock");
  const PrecompiledHeader precompiled(copy, ".pch");
  if (!precompiled.is_up_to_date()) {
    write_file(copy, {"#include \"../" + header + "\"\n"});
    ask_libclang(
        Arguments{"precompile", copy, "-x", "c++-header"} + toolchain.setup().flags() + system_headers,
        toolchain.folder());
    precompiled.note_as_made();
  }
  return precompiled.product();
}

Outlines NativeReader::outlines_of(const Snapshot& code, const std::string& folder) const {
  const TemporaryFolder stage = scratch_folder();
  write_tree(stage.path(), code);
  const auto toolchain = runner_.toolchain_for(code);
  const Arguments system_headers = headers_of_the_compiler(toolchain->compiler());
  const Arguments flags =
      toolchain->language_flags() + system_headers +
      Arguments{"-x", "c++", "-include-pch",
                precompiled(forced_header_of(folder) + ".hpp", *toolchain, system_headers)};
  std::map<std::string, Arguments> files;
  for (const auto& path : paths_of(without(cpp_files_of(within(code, {folder})), {pairs_main})))
    files[path] = flags;
  return outline_each(files, stage.path());
}

}  // namespace kata
