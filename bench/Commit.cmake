# Script: writes the commit that SOURCE_DIR is at to OUTPUT, or "unknown" outside a checkout.

set(commit "")
if(EXISTS "${SOURCE_DIR}/.git")
  execute_process(COMMAND git describe --always --dirty --exclude=* WORKING_DIRECTORY "${SOURCE_DIR}"
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(commit STREQUAL "")
  set(commit unknown)
endif()
file(WRITE "${OUTPUT}" "${commit}")
