#pragma once

namespace cudalint {

/// What the file is compiled for.
struct Target {
    /// As in `__CUDA_ARCH__`: 900 is sm_90.
    int arch = 0;
    /// The user or the build named the architecture.
    bool archIsKnown = false;
    /// As in `CUDA_VERSION`.
    int toolkitVersion = 0;
    /// That of the toolkit which the build names, which need not be the one here; 0 if it names none.
    int buildToolkitVersion = 0;
    /// `__CUDA_ARCH__` is defined in this parse.
    bool deviceSide = true;
    /// Device code may call constexpr host functions.
    bool relaxedConstexpr = false;
    bool perThreadDefaultStream = false;
    /// Device code is linked across translation units.
    bool relocatableDeviceCode = false;
    /// The build's own command for this file is known, so the above are not guesses.
    bool buildIsKnown = false;
    bool builtByClang = false;
    bool builtByMsvc = false;
    /// It goes to the host compiler.
    bool isHostFile = false;
    /// Another file includes this one, and may declare what it needs.
    bool hasIncluder = false;
    /// A header that the build would write was made in memory, with what could be known.
    bool hasGeneratedHeader = false;
};

} // namespace cudalint
