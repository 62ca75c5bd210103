#pragma once

#include "adapters/os/installation.hpp"
#include "views/pages.hpp"
#include "views/retro_view.hpp"

namespace kata {

inline std::string page_with(const std::string& name, const Json& data) {
  return page_with(read_tree(data_folder() / "workshop/coach/views/web"), name, data);
}

}  // namespace kata
