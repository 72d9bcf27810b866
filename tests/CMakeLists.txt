# One test program per folder, tests_FOLDER, from the .cpp files in tests/FOLDER.

include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(sharklab_test_support STATIC ${support_sources})
target_link_libraries(sharklab_test_support PUBLIC sharklab_problems rapidcheck GTest::gmock GTest::gtest)
set(sanitized false)
if(SHARKLAB_SANITIZERS)
  set(sanitized true)
endif()
target_compile_definitions(sharklab_test_support PUBLIC
  SHARKLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SHARKLAB_BINARY_DIR="${PROJECT_BINARY_DIR}"
  SHARKLAB_SANITIZED=${sanitized})
# Optimizing test bodies costs more time to build than it saves to run.
target_compile_options(sharklab_test_support PUBLIC -Og)

# tests/threads holds the tests of stress/ that also run under ThreadSanitizer.
add_library(sharklab_threads ALIAS sharklab_stress)
# tests/compatibility holds what earlier releases promised.
add_library(sharklab_compatibility ALIAS sharklab_bench)

foreach(folder format problems naive solvers generators runner task stress threads bench cli compatibility)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*_test.cpp)
  add_executable(tests_${folder} ${sources})
  sharklab_compile_in_batches(tests_${folder})
  target_link_libraries(tests_${folder} PRIVATE sharklab_${folder} sharklab_naive sharklab_test_support)
  gtest_discover_tests(tests_${folder} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endforeach()

target_link_libraries(tests_task PRIVATE sharklab_stress)
target_link_libraries(tests_solvers PRIVATE sharklab_stress)
sharklab_for_each_problem(tests_solvers ${CMAKE_CURRENT_SOURCE_DIR}/solvers/properties.cpp.in)
add_dependencies(tests_cli sharklab)
add_dependencies(tests_compatibility sharklab)
target_link_libraries(tests_compatibility PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)

add_executable(tests_consumer compatibility/consumer/main.cpp)
target_link_libraries(tests_consumer PRIVATE sharklab_problems sharklab_naive sharklab_solvers)
add_test(NAME compatibility.PublicHeaders COMMAND tests_consumer)

add_executable(measure_faults planted/main.cpp)
target_link_libraries(measure_faults PRIVATE sharklab_stress)
target_compile_definitions(measure_faults PRIVATE SHARKLAB_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_test(NAME planted.Floor COMMAND measure_faults --floor 14 17 ${CMAKE_CURRENT_SOURCE_DIR}/programs/students-held-out)
set_tests_properties(planted.Floor PROPERTIES ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache"
                     TIMEOUT 1200 COST 1000)

# Debian's Selenium and polib belong to Debian's Python, which need not be the first on PATH.
find_program(SHARKLAB_SYSTEM_PYTHON python3 HINTS /usr/bin)
add_test(NAME messages.Catalogues COMMAND ${SHARKLAB_SYSTEM_PYTHON} -B -m unittest test_catalogues
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/messages)
add_test(NAME docs.Commands COMMAND ${SHARKLAB_SYSTEM_PYTHON} -B -m unittest test_commands
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/docs)
set_tests_properties(docs.Commands PROPERTIES ENVIRONMENT "SHARKLAB=$<TARGET_FILE:sharklab>;LANGUAGE=en"
                     TIMEOUT 300)
find_program(SHARKLAB_CHROMEDRIVER chromedriver)
if(SHARKLAB_CHROMEDRIVER)
  file(GLOB browser_tests CONFIGURE_DEPENDS browser/test_*.py)
else()
  message(WARNING "The tests of the pages are left out, since there is no chromedriver.")
endif()
foreach(path ${browser_tests})
  get_filename_component(name ${path} NAME_WE)
  add_test(NAME browser.${name} COMMAND ${SHARKLAB_SYSTEM_PYTHON} -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser)
  set_tests_properties(browser.${name} PROPERTIES ENVIRONMENT "SHARKLAB=$<TARGET_FILE:sharklab>;LANGUAGE=en"
                       TIMEOUT 300 LABELS browser)
endforeach()

if(SHARKLAB_FUZZ)
  add_executable(fuzz_format format/fuzz_target.cpp)
  target_link_libraries(fuzz_format PRIVATE sharklab_format)
  target_link_options(fuzz_format PRIVATE -fsanitize=fuzzer)
endif()
