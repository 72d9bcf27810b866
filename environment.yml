# The compiler and libraries for a system whose own are too old. ./run uses it by itself there.
# conda-forge lacks PEGTL, Kainjow Mustache, Chart.js and ASM, which need no compiling and come from the system.
# So does libclang, whose headers conda-forge has only with all of Clang and its tools.
name: sharklab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc
  - gxx >=12
  - cmake
  - ninja
  - benchmark
  - cli11
  - elfutils
  - fmt
  - gettext
  - gmock
  - gtest
  - libboost-headers
  - libgumbo
  - libhwy >=1
  - libutf8proc
  - nlohmann_json
  - popt
  - pugixml
  - rapidcheck
  - tomlplusplus
  - yaml-cpp
