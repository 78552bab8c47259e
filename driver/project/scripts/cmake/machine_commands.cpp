#include "driver/project/files/paths.h"
#include "driver/project/scripts/cmake/commands.h"

namespace cudalint::cmake {
namespace {

constexpr StringRef toolkitVersion = "13.0.0";

void setVersion(BuildState &state, const std::string &name, StringRef version) {
    state.set(name, version);
    for (const char *part : {"_MAJOR", "_MINOR", "_PATCH", "_TWEAK"}) {
        state.set(name + part, isKnown(version) ? version.split('.').first : unknown);
        if (isKnown(version)) version = version.split('.').second;
    }
}

void enableLanguages(BuildState &state, Words words) {
    state.enablesHip |= words.has("HIP");
    if (!words.has("CUDA")) return;
    state.enablesCuda = true;
    state.setInCache("CMAKE_CUDA_COMPILER_LOADED", "1");
}

void project(BuildState &state, Words words) {
    const bool isTop = state.directory == &state.directories.front();
    state.set("PROJECT_NAME", words[0]);
    state.set("PROJECT_IS_TOP_LEVEL", isTop ? "ON" : "OFF");
    if (isTop) state.set("CMAKE_PROJECT_NAME", words[0]);
    for (const auto &[suffix, folder] :
         {std::pair("_SOURCE_DIR", state.directory->source), std::pair("_BINARY_DIR", state.directory->binary)}) {
        state.set(std::string("PROJECT") + suffix, folder);
        state.store.put(state.cache, words[0].str() + suffix, folder);
    }
    if (words.has("VERSION"))
        for (const StringRef owner : {StringRef("PROJECT"), words[0], isTop ? "CMAKE_PROJECT" : words[0]})
            setVersion(state, owner.str() + "_VERSION", words.after("VERSION")[0]);
    enableLanguages(state, words.from(1));
}

void findToolkit(BuildState &state, const std::string &package) {
    const std::string root = toolkitFolder.str();
    const bool isLegacy = package == "CUDA";
    if (state.scope->find(package + "_VERSION")) return;
    setVersion(state, package + "_VERSION", isLegacy ? toolkitVersion.rsplit('.').first : toolkitVersion);
    state.set(package + "_INCLUDE_DIRS", root + "/include");
    state.set(package + "_NVCC_EXECUTABLE", root + "/bin/nvcc");
    if (!isLegacy) {
        state.unseenPackages.insert("CUDATOOLKIT");
        return;
    }
    state.enablesCuda = true;
    state.set("CUDA_VERSION_STRING", state.get("CUDA_VERSION"));
    state.set("CUDA_TOOLKIT_INCLUDE", root + "/include");
    state.setInCache("CUDA_TOOLKIT_ROOT_DIR", root);
    state.setInCache("CUDA_PROPAGATE_HOST_FLAGS", "ON");
    for (const char *name : {"CUDA_LIBRARIES", "CUDA_CUBLAS_LIBRARIES", "CUDA_CUFFT_LIBRARIES"})
        state.setInCache(name, root + "/lib64");
    for (const std::string name : {"CUDA", "CUDART", "cublas", "cufft", "curand", "cusolver", "cusparse", "cudadevrt"})
        state.setInCache("CUDA_" + name + "_LIBRARY", root + "/lib64");
}

void findPackage(BuildState &state, Words words) {
    const std::string package = words[0].str();
    const std::string upper = words[0].upper();
    const bool isToolkit = package == "CUDA" || package == "CUDAToolkit";
    // The result is a setting, so that the choice of a configuration can try the other one.
    const bool isFound = isToolkit || package == "Threads" || package == "OpenMP" || words.has("REQUIRED") ||
                         truthOf(state.cache[package + "_FOUND"]) == Truth::Yes ||
                         truthOf(state.cache[upper + "_FOUND"]) == Truth::Yes;
    for (const std::string &name : {package, upper})
        state.store.put(state.cache, name + "_FOUND", isFound ? "TRUE" : "FALSE");
    if (isToolkit) return findToolkit(state, package);
    if (!isFound) return;
    state.unseenPackages.insert(upper);
    if (package == "OpenMP")
        for (const char *name : {"OpenMP_C_FLAGS", "OpenMP_CXX_FLAGS"}) state.set(name, "-fopenmp");
    if (package == "OpenMP") state.set("OpenMP_CXX_FOUND", "TRUE");
    state.enablesCuda |= package == "Torch";
    state.enablesHip |= upper == "HIP";
}

void findProgram(BuildState &state, Words words) {
    state.setInCache(words[0], words.has("nvcc") ? state.get("CMAKE_CUDA_COMPILER") : unknown);
}

/// Only the project's own folders can be searched.
void findPath(BuildState &state, Words words) {
    const StringRef name = words[1] == "NAMES" ? words[2] : words[1];
    for (const StringRef folder : words.from(2))
        if (folder.starts_with("/") && state.files.find(absoluteFrom(folder, name)))
            return state.setInCache(words[0], folder);
    state.setInCache(words[0], unknown);
}

void setFirstToUnknown(BuildState &state, Words words) { state.setInCache(words[0], unknown); }

void runUnseen(BuildState &state, Words words) {
    for (size_t index = 0; index < words.size(); ++index)
        if (words[index].ends_with("_VARIABLE") || words[index] == "RESULT") state.set(words[index + 1], unknown);
}

void tryBuilding(BuildState &state, Words words) {
    for (const StringRef name : {words[0], words[1]})
        if (!name.contains('/')) state.setInCache(name, unknown);
    runUnseen(state, words);
}

void fetchPackages(BuildState &state, Words words) {
    for (const StringRef name : words) state.unseenPackages.insert(name.upper());
}

} // namespace

void addMachineCommands(Actions &actions) {
    actions.insert({{"project", project},
                    {"enable_language", enableLanguages},
                    {"find_package", findPackage},
                    {"find_program", findProgram},
                    {"find_path", findPath},
                    {"find_library", setFirstToUnknown},
                    {"find_file", setFirstToUnknown},
                    {"site_name", setFirstToUnknown},
                    {"get_cmake_property", setFirstToUnknown},
                    {"cuda_select_nvcc_arch_flags", setFirstToUnknown},
                    {"execute_process", runUnseen},
                    {"exec_program", runUnseen},
                    {"cmake_host_system_information", runUnseen},
                    {"try_compile", tryBuilding},
                    {"try_run", tryBuilding},
                    {"fetchcontent_makeavailable", fetchPackages},
                    {"fetchcontent_populate", fetchPackages}});
}

void describeMachine(BuildState &state) {
    const std::string root = toolkitFolder.str();
    for (const char *name : {"UNIX", "LINUX", "CMAKE_HOST_UNIX", "CMAKE_HOST_LINUX", "CMAKE_COMPILER_IS_GNUCC",
                             "CMAKE_COMPILER_IS_GNUCXX", "CMAKE_C_COMPILER_LOADED", "CMAKE_CXX_COMPILER_LOADED"})
        state.set(name, "1");
    for (const std::string prefix : {"CMAKE_", "CMAKE_HOST_"}) {
        state.set(prefix + "SYSTEM_NAME", "Linux");
#ifdef __aarch64__
        state.set(prefix + "SYSTEM_PROCESSOR", "aarch64");
#else
        state.set(prefix + "SYSTEM_PROCESSOR", "x86_64");
#endif
    }
    for (const std::string prefix : {"CMAKE_C_", "CMAKE_CXX_"}) {
        state.set(prefix + "COMPILER_ID", "GNU");
        state.set(prefix + "COMPILER_VERSION", "13.3.0");
        state.set(prefix + "COMPILER", prefix == "CMAKE_C_" ? "/usr/bin/gcc" : "/usr/bin/g++");
    }
    for (const auto &[name, value] : {std::pair("CMAKE_VERSION", "3.31.8"),
                                      {"CMAKE_MAJOR_VERSION", "3"},
                                      {"CMAKE_MINOR_VERSION", "31"},
                                      {"CMAKE_GENERATOR", "Unix Makefiles"},
                                      {"CMAKE_SIZEOF_VOID_P", "8"},
                                      {"CMAKE_CUDA_COMPILER_ID", "NVIDIA"}})
        state.set(name, value);
    state.set("CMAKE_CUDA_COMPILER", root + "/bin/nvcc");
    state.set("CMAKE_CUDA_COMPILER_VERSION", toolkitVersion);
    state.set("CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES", root + "/include");
    for (const char *name : {"CUDA_HOME", "CUDA_PATH"}) state.store.put(state.environment, name, root);
    state.unseenPackages.insert("CMAKE_INSTALL");
}

bool isIdle(StringRef command) {
    static const llvm::StringSet<> idle = [] {
        llvm::StringSet<> names;
        names.insert_range(llvm::split(
            "add_custom_command add_custom_target add_dependencies add_feature_info add_link_options add_test "
            "check_language cmake_minimum_required cmake_policy cmake_pop_check_state cmake_print_variables "
            "cmake_push_check_state cmake_reset_check_state configure_package_config_file cuda_add_cublas_to_target "
            "cuda_add_cufft_to_target cuda_build_clean_target define_property doxygen_add_docs enable_testing export "
            "externalproject_add externalproject_add_step feature_summary fetchcontent_declare "
            "fetchcontent_getproperties find_cuda_helper_libs gtest_add_tests gtest_discover_tests install "
            "link_directories make_directory mark_as_advanced set_package_properties set_tests_properties source_group "
            "target_link_directories target_link_options target_precompile_headers write_basic_package_version_file",
            ' '));
        return names;
    }();
    return idle.contains(command) || command.starts_with("cpack_");
}

void guessAtCommand(BuildState &state, StringRef command, Words words) {
    const bool isProbe = command.starts_with("check_") || command.starts_with("pkg_") || command == "test_big_endian";
    if (!isProbe) state.addProblem("'" + command.str() + "' is not defined in the project's own scripts");
    const auto isSource = [](StringRef word) {
        return kindOfFile(word) == FileKind::CudaSource || kindOfFile(word) == FileKind::HostSource;
    };
    // Such as pybind11_add_module.
    if (command.contains("add_") && llvm::any_of(words, isSource)) {
        const Target &target = state.addTarget(words[0] == "NAME" ? words[1] : words[0]);
        for (const StringRef word : llvm::make_filter_range(words, isSource))
            state.store.append(*target.properties, "SOURCES", state.sourcePath(word));
        return;
    }
    if (command.starts_with("pkg_")) state.unseenPackages.insert(words[0].upper());
    // Any name that it is given may be that of its result.
    for (const StringRef word : words)
        if ((isProbe || word.contains('_')) &&
            llvm::all_of(word, [](char c) { return llvm::isAlnum(c) || c == '_'; }) && !state.find(word) &&
            !state.target(word)) {
            state.setInCache(word, unknown);
            if (command == "check_type_size") state.setInCache("HAVE_" + word.str(), unknown);
        }
}

} // namespace cudalint::cmake
