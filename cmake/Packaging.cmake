# The two programs need no other files: helpers, templates, scripts and translations are embedded.

include(GNUInstallDirs)
install(TARGETS sharklab sharklab-full)
install(FILES README.md README.ko.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The sharklab authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The parser of C and C++ is embedded, so the search for libraries does not see it.
list(JOIN SHARKLAB_LIBCLANG_PACKAGES ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, default-jdk-headless, python3, pypy3, nodejs, rustc, golang-go, kotlin")
include(CPack)
