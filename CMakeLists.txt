cmake_minimum_required(VERSION 3.22)
project(sharklab VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "Finds the smallest input on which a solution is wrong")

option(SHARKLAB_TESTS "Build the tests" ON)
option(SHARKLAB_WERROR "Treat compiler warnings as errors" OFF)
option(SHARKLAB_FUZZ "Build fuzz_format, which needs Clang" OFF)
set(SHARKLAB_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Problems.cmake)

foreach(folder support format problems naive solvers generators runner task stress bench cli)
  add_subdirectory(${folder})
endforeach()

include(cmake/Packaging.cmake)

if(SHARKLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
