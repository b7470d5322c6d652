# The Debian package: the server, its service, the docs and the proxy examples.
set(docs share/doc/asterism)
install(TARGETS asterism DESTINATION bin)
install(FILES docker/systemd/asterism.service DESTINATION /lib/systemd/system)
# It may come to hold a host key.
install(FILES docker/systemd/asterism.env DESTINATION /etc/default RENAME asterism
        PERMISSIONS OWNER_READ OWNER_WRITE)
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION ${docs})
install(DIRECTORY docs/ DESTINATION ${docs})
install(DIRECTORY docker/proxies/ DESTINATION ${docs}/examples)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Asterism maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "table for role-playing with tarot cards")
set(CPACK_PACKAGE_DESCRIPTION "A game server for Dungeons & Decks and Tarot Blackjack, played in the browser.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "init-system-helpers, passwd")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
