"""An adopted project's test edit, against its own `cmake --build` and `ctest`."""
import subprocess
import time
from pathlib import Path
from typing import Callable

from editor import Editor
from loop import Watch
from rig import CORES, KATA, new_path, run

CMAKE_LISTS = """cmake_minimum_required(VERSION 3.14)
project(shop CXX)
set(CMAKE_CXX_STANDARD 17)
enable_testing()
add_library(shop shop.cc)
add_executable(shop_test shop_test.cc)
target_link_libraries(shop_test shop)
"""
GOOGLETEST = "find_package(GTest REQUIRED)\ntarget_link_libraries(shop_test GTest::gtest_main)\n"
FROM_SOURCE = ("include(FetchContent)\nFetchContent_Declare(googletest URL /usr/src/googletest)\nFetchContent_MakeAvailable(googletest)\n"
               "target_link_libraries(shop_test gtest_main)\n")
AS_ONE = "add_test(NAME shop COMMAND shop_test)\n"
GOOGLETEST_CASE = ("#include <gtest/gtest.h>", "TEST(Shop, Sells{0}) {{ EXPECT_EQ(price({0}), 3 * {0}); }}")
OTHER_CASE = 'TEST_CASE("sells {0}") {{ CHECK(price({0}) == 3 * {0}); }}'
PROJECTS = {
    "GoogleTest": (GOOGLETEST + AS_ONE, *GOOGLETEST_CASE, "at most 0.5 s later"),
    "GoogleTest, from source": (FROM_SOURCE + AS_ONE, *GOOGLETEST_CASE, "at most 2 s later"),
    "Catch2": ("find_package(Catch2 2 REQUIRED)\ntarget_link_libraries(shop_test Catch2::Catch2WithMain)\n" + AS_ONE,
               "#include <catch2/catch.hpp>", OTHER_CASE, "at most 0.5 s later"),
    "doctest with main()": (AS_ONE, "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>", OTHER_CASE,
                            "at most 0.5 s later"),
}


def own_build_of(root: Path) -> Callable[[], object]:
    folder = new_path()
    run("cmake", "-S", root, "-B", folder)

    def build_and_test() -> None:
        subprocess.run(["cmake", "--build", folder, "--parallel", CORES], capture_output=True, check=True)
        run("ctest", cwd=folder)

    build_and_test()
    return build_and_test


def saves() -> None:
    for name, (cmake, opening, case, target) in PROJECTS.items():
        root = new_path()
        root.mkdir()
        (root / "CMakeLists.txt").write_text(CMAKE_LISTS + cmake)
        (root / "shop.h").write_text("int price(int count);\n")
        (root / "shop.cc").write_text('#include "shop.h"\nint price(int count) { return 3 * count; }\n')
        (root / "shop_test.cc").write_text("\n".join([opening, '#include "shop.h"', *map(case.format, range(10)), ""]))
        run(KATA, "start", "--here", cwd=root)
        with Watch(root, baseline=own_build_of(root)) as watch:
            watch.compare(f"adopted: {name}", "shop_test.cc", target)
        if name == "GoogleTest":
            with Editor(root, 1, watch.baseline) as editor:
                editor.compare("  in an editor, after a pause of 1 s", "shop_test.cc", "at most 0.5 s later")


def idling() -> None:
    root = new_path()
    for number in range(1990):
        (root / f"part{number % 40}").mkdir(parents=True, exist_ok=True)
        (root / f"part{number % 40}/file{number}.cpp").write_text("// A line of a large project.\n" * 100)
    run(KATA, "start", "--here", "--", "true", cwd=root)
    with Watch(root, baseline=lambda: None) as watch:
        time.sleep(10)
        watch.report_idling("idle watching of 2,000 files", "under 5%")
