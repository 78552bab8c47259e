include(CMakePackageConfigHelpers)

# Installing this by name leaves install_manifest.txt alone, which may be root's.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cudalint)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/packaging)

# Part of linking, so that whoever has built the program can install it.
file(GLOB manual_sources CONFIGURE_DEPENDS ${packaging}/manual/*)
add_custom_command(TARGET cudalint POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink cudalint $<TARGET_FILE_DIR:cudalint>/cudalint-clangd
  COMMAND ${packaging}/manual/generate $<TARGET_FILE:cudalint> ${made}
  VERBATIM)
set_target_properties(cudalint PROPERTIES LINK_DEPENDS "${manual_sources}")

# A run path that installing must rewrite gets an empty entry as padding, which would load libraries from the linted tree.
set_target_properties(cudalint PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)

# The folders are fixed, since the program, the CMake package and the Bazel module find their parts
# relative to themselves.
install(TARGETS cudalint DESTINATION bin)
install(FILES $<TARGET_FILE_DIR:cudalint>/cudalint-clangd DESTINATION bin)
install(FILES ${made}/cudalint.1 DESTINATION share/man/man1)
install(FILES ${made}/cudalint.bash DESTINATION share/bash-completion/completions RENAME cudalint)
install(FILES ${made}/cudalint.zsh DESTINATION share/zsh/site-functions RENAME _cudalint)
install(FILES ${made}/cudalint.fish DESTINATION share/fish/vendor_completions.d)
install(FILES README.md DESTINATION share/doc/cudalint)
install(DIRECTORY docs DESTINATION share/doc/cudalint)

write_basic_package_version_file(${made}/cudalint-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(DIRECTORY ${packaging}/cmake/ DESTINATION share/cmake/cudalint)
install(FILES ${made}/cudalint-config-version.cmake DESTINATION share/cmake/cudalint)
install(DIRECTORY ${packaging}/bazel/ DESTINATION share/cudalint/bazel)
install(DIRECTORY ${packaging}/msbuild/ DESTINATION share/cudalint/msbuild)
