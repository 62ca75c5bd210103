# What scripts/setup.sh installs where it cannot use the system's packages. It needs no root.
name: kata
channels:
  - conda-forge
  - nodefaults
dependencies:
  - git >=2.38
  - make
  - cmake >=3.20
  - ninja
  - ccache
  - pkg-config
  - cxx-compiler
  - clangxx
  - clangdev
  - compiler-rt
  - llvm-tools
  - lcov
  - gtest
  - gmock
  - rapidcheck
  - catch2
  - doctest
  - cpp-httplib
  - nlohmann_json
  - cli11
  - fmt
  - tomlplusplus
  - libuv
  - libutf8proc
  - pugixml
  - xxhash
