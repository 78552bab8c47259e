# cmake -DSOURCE=... -DOUTPUT=... -P list_verified_checks.cmake: writes checksVerifiedOnGpu().
cmake_minimum_required(VERSION 3.25)
include(${SOURCE}/gpu_verify/verified_checks.cmake)
gpu_verified_checks(${SOURCE}/corpus ${SOURCE}/gpu_verify/last-result.json checks)
list(TRANSFORM checks REPLACE "(.+)" "\"\\1\"")
list(JOIN checks ", " names)
file(WRITE ${OUTPUT} "#include \"driver/cli/describe_checks.h\"

std::span<const std::string_view> cudalint::checksVerifiedOnGpu() {
    static const std::vector<std::string_view> names = {${names}};
    return names;
}
")
