cmake_policy(VERSION 3.20...3.25)

# cudalint_target(<target> [EXCLUDE_FROM_ALL] [ARGS <argument>...])
#
# Adds the target cudalint-<target>, with a rule that lowers each source and one that lints each CUDA source, and
# makes it part of the target cudalint.
function(cudalint_target target)
  cmake_parse_arguments(PARSE_ARGV 1 given EXCLUDE_FROM_ALL "" ARGS)
  if(DEFINED given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "cudalint_target: unknown argument ${given_UNPARSED_ARGUMENTS}; options go after ARGS")
  elseif(NOT TARGET "${target}")
    message(FATAL_ERROR "cudalint_target: there is no target '${target}'")
  endif()
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()

  set_target_properties(${target} PROPERTIES
    EXPORT_COMPILE_COMMANDS ON
    _CUDALINT_ARGS "${given_ARGS}"
    _CUDALINT_EXCLUDE_FROM_ALL ${given_EXCLUDE_FROM_ALL}
    _CUDALINT_TOOLKIT "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}")
  # Sources and dependencies may still be added. A deferred call reads its variables late, hence the EVAL.
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==] CALL _cudalint_add_rules ${target})")
endfunction()

function(_cudalint_add_rules target)
  if(TARGET cudalint-${target})
    return()
  endif()
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/cudalint-${target}.dir/reports$<CONFIG>")
  get_property(arguments TARGET ${target} PROPERTY _CUDALINT_ARGS)
  get_property(toolkit TARGET ${target} PROPERTY _CUDALINT_TOOLKIT)
  set(environment "")
  if(toolkit)
    # Unlike --cuda-path, this gives way to ARGS.
    set(environment "CUDA_PATH=${toolkit}")
  endif()
  _cudalint_flags(${target} "${folder}" flags database)
  _cudalint_sources_by_language(${target} sources host_sources)
  _cudalint_generating_targets(${target} awaited)

  set(units "")
  if(sources AND NOT "--single-file" IN_LIST arguments)
    _cudalint_add_lowering(${target} ${sources} ${host_sources})
    set(units --units "${folder}/units")
    # This only orders the rules. The depfile of each says which other sources matter to it.
    list(APPEND awaited cudalint-${target}-units)
  endif()

  set(reports "")
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH shown "${CMAKE_SOURCE_DIR}" "${source}")
    string(SHA1 name "${shown}")
    set(report "${folder}/${name}.txt")
    add_custom_command(
      OUTPUT "${report}"
      COMMAND env ${environment} sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/lint_file.sh" "${report}"
              "$<TARGET_FILE:cudalint::cudalint>" -j 1 -o "${report}" --depfile "${report}.d" ${units} "${flags}"
              "${source}" ${arguments}
      DEPENDS "${source}" "$<TARGET_FILE:cudalint::cudalint>" ${database}
      DEPFILE "${report}.d"
      WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
      COMMENT "Linting ${shown}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND reports "${report}")
  endforeach()

  get_property(excluded TARGET ${target} PROPERTY _CUDALINT_EXCLUDE_FROM_ALL)
  if(excluded)
    add_custom_target(cudalint-${target} DEPENDS ${reports})
  else()
    add_custom_target(cudalint-${target} ALL DEPENDS ${reports})
  endif()
  if(awaited)
    add_dependencies(cudalint-${target} ${awaited})
  endif()
  if(NOT TARGET cudalint)
    add_custom_target(cudalint)
  endif()
  add_dependencies(cudalint cudalint-${target})
endfunction()

# Adds cudalint-<target>-units, which lowers the sources that follow. It reads the variables of _cudalint_add_rules.
function(_cudalint_add_lowering target)
  set(units "")
  set(names "")
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH shown "${CMAKE_SOURCE_DIR}" "${source}")
    string(SHA1 name "${shown}")
    set(unit "${folder}/units/${name}.unit")
    add_custom_command(
      OUTPUT "${unit}"
      COMMAND env ${environment} sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/lower_file.sh" "${unit}"
              "$<TARGET_FILE:cudalint::cudalint>" "${flags}" "${source}" ${arguments}
      DEPENDS "${source}" "$<TARGET_FILE:cudalint::cudalint>" ${database}
      DEPFILE "${unit}.d"
      WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
      COMMENT "Lowering ${shown}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND units "${unit}")
    list(APPEND names ${name})
  endforeach()
  add_custom_target(cudalint-${target}-units DEPENDS ${units})
  if(awaited)
    add_dependencies(cudalint-${target}-units ${awaited})
  endif()

  # No rule renews the unit of a source that has gone, and the next version of cudalint would refuse it.
  string(REGEX REPLACE "[[*?]" "[\\0]" build_folder "${CMAKE_BINARY_DIR}")
  file(GLOB written "${build_folder}/CMakeFiles/cudalint-${target}.dir/reports*/units/*.unit")
  foreach(unit IN LISTS written)
    get_filename_component(name "${unit}" NAME_WE)
    if(NOT name IN_LIST names)
      file(REMOVE "${unit}" "${unit}.d")
    endif()
  endforeach()
endfunction()

# The options that give cudalint the target's flags, and the database that they name, if any.
function(_cudalint_flags target folder flags_variable database_variable)
  get_target_property(type ${target} TYPE)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(flags "")
  set(database "")
  if(CUDA IN_LIST languages AND NOT type MATCHES "UTILITY|INTERFACE_LIBRARY")
    get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    set(database "${folder}/commands.json")
    set(flags -p "${database}")
    add_custom_command(
      OUTPUT "${database}"
      COMMAND "${CMAKE_COMMAND}" "-DINPUT=${CMAKE_BINARY_DIR}/compile_commands.json" "-DOUTPUT=${database}"
              "-DOBJECTS=CMakeFiles/${target}.dir/$<$<BOOL:${several_configurations}>:$<CONFIG>/>"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/select_commands.cmake"
      DEPENDS "${CMAKE_BINARY_DIR}/compile_commands.json"
      COMMENT "Reading the flags of ${target}"
      VERBATIM)
  elseif(NOT type STREQUAL UTILITY)
    # CMake has no command for these files.
    set(prefix "")
    if(type STREQUAL INTERFACE_LIBRARY)
      set(prefix INTERFACE_)
    endif()
    set(folders "$<TARGET_PROPERTY:${target},${prefix}INCLUDE_DIRECTORIES>")
    set(macros "$<TARGET_PROPERTY:${target},${prefix}COMPILE_DEFINITIONS>")
    set(flags "$<$<BOOL:${folders}>:-I$<JOIN:${folders},$<SEMICOLON>-I>>"
              "$<$<BOOL:${macros}>:-D$<JOIN:${macros},$<SEMICOLON>-D>>")
  endif()
  set(${flags_variable} "${flags}" PARENT_SCOPE)
  set(${database_variable} "${database}" PARENT_SCOPE)
endfunction()

# The absolute paths of the target's sources, with any other generator expression left as it is.
function(_cudalint_sources target variable)
  get_property(listed TARGET ${target} PROPERTY SOURCES)
  get_target_property(source_folder ${target} SOURCE_DIR)
  get_target_property(binary_folder ${target} BINARY_DIR)
  string(REGEX REPLACE "\\$<BUILD_INTERFACE:([^<>]*)>" "\\1" listed "${listed}")
  set(sources "")
  foreach(source IN LISTS listed)
    if(NOT source MATCHES "\\$<|>$")
      get_filename_component(in_source_tree "${source}" ABSOLUTE BASE_DIR "${source_folder}")
      get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${binary_folder}")
      if(EXISTS "${in_source_tree}")
        set(source "${in_source_tree}")
      endif()
    endif()
    list(APPEND sources "${source}")
  endforeach()
  list(REMOVE_DUPLICATES sources)
  set(${variable} "${sources}" PARENT_SCOPE)
endfunction()

function(_cudalint_sources_by_language target cuda_variable host_variable)
  _cudalint_sources(${target} sources)
  set(chosen "")
  set(host "")
  foreach(source IN LISTS sources)
    if(source MATCHES "\\$<|>$")
      if(source MATCHES "\\.cu>*$")
        message(WARNING "cudalint_target: '${source}' of ${target} is in a generator expression, and is not linted")
      endif()
      continue()
    endif()
    get_source_file_property(language "${source}" TARGET_DIRECTORY ${target} LANGUAGE)
    get_source_file_property(only_included "${source}" TARGET_DIRECTORY ${target} HEADER_FILE_ONLY)
    if(only_included)
      continue()
    elseif(language STREQUAL CUDA OR source MATCHES "\\.cu$")
      list(APPEND chosen "${source}")
    elseif(source MATCHES "\\.(c|cc|cpp|cxx)$")
      list(APPEND host "${source}")
    endif()
  endforeach()
  if(NOT chosen)
    message(WARNING "cudalint_target: ${target} has no CUDA source to lint")
  endif()
  set(${cuda_variable} "${chosen}" PARENT_SCOPE)
  set(${host_variable} "${host}" PARENT_SCOPE)
endfunction()

# What may write the target's sources and headers. Linting waits for these alone, and so for no needless compiling.
function(_cudalint_generating_targets target variable)
  set(generators "")
  set(seen "")
  set(pending ${target})
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending next)
    string(REGEX REPLACE "^\\$<BUILD_INTERFACE:|>$" "" next "${next}")
    if(next IN_LIST seen OR NOT TARGET "${next}")
      continue()
    endif()
    list(APPEND seen ${next})
    get_property(added TARGET ${next} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
    get_property(linked TARGET ${next} PROPERTY LINK_LIBRARIES)
    get_property(passed_on TARGET ${next} PROPERTY INTERFACE_LINK_LIBRARIES)
    list(APPEND generators ${added})
    list(APPEND pending ${linked} ${passed_on})
    _cudalint_sources(${next} sources)
    list(FILTER sources EXCLUDE REGEX "\\$<|>$")
    foreach(source IN LISTS sources)
      get_source_file_property(generated "${source}" TARGET_DIRECTORY ${next} GENERATED)
      if(generated)
        list(APPEND generators ${next})
        break()
      endif()
    endforeach()
  endwhile()
  set(${variable} "${generators}" PARENT_SCOPE)
endfunction()
