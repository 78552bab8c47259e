#include "analysis/models/api/rows.h"

namespace cudalint {
namespace {

using enum Effect;

// clang-format off
constexpr ApiFunction cublas[] = {
    {"cublasCreate",  CreateHandle,  "out", Space::Handle, "cublasDestroy"},
    {"cublasDestroy", DestroyHandle, "_",   Space::Handle, "cublasDestroy"},

    {"cublasSetVector", Compute,      "n bytes readsHost stride writes stride"},
    {"cublasGetVector", Compute,      "n bytes reads stride writesHost stride"},
    {"cublasSetMatrix", Compute,      "m n bytes readsHost ldmn writes ldmn"},
    {"cublasGetMatrix", Compute,      "m n bytes reads ldmn writesHost ldmn"},
    {"cublas?axpy",     Compute,      "handle n scalar reads stride writes stride"},
    {"cublas?scal",     Compute,      "handle n scalar writes stride"},
    {"cublas?copy",     Compute,      "handle n reads stride writes stride"},
    {"cublas?swap",     Compute,      "handle n writes stride writes stride"},
    {"cublas?dot",      Compute,      "handle n reads stride reads stride scalar"},
    {"cublas?nrm2",     Compute,      "handle n reads stride scalar"},
    {"cublas?asum",     Compute,      "handle n reads stride scalar"},
    {"cublasI?amax",    Compute,      "handle n reads stride scalar"},
    {"cublasI?amin",    Compute,      "handle n reads stride scalar"},
    {"cublas?gemv",     Compute,      "handle _ m k scalar reads ldmk reads _ scalar writes _"},
    {"cublas?ger",      Compute,      "handle m k scalar reads _ reads _ writes ldmk"},
    {"cublas?gemm",     Compute,      "handle transmk transkn m n k scalar reads ldmk reads ldkn scalar writes ldmn"},
    {"cublasGemmEx",    Compute,      "handle _ _ _ _ _ scalar reads _ _ reads _ _ scalar writes _ _ precision"},
};

constexpr ApiFunction cufft[] = {
    {"cufftPlan1d",  CreateHandle,  "out n _ count",     Space::Handle, "cufftDestroy"},
    {"cufftPlan2d",  CreateHandle,  "out count n",       Space::Handle, "cufftDestroy"},
    {"cufftPlan3d",  CreateHandle,  "out count count n", Space::Handle, "cufftDestroy"},
    {"cufftDestroy", DestroyHandle, "_",                 Space::Handle, "cufftDestroy"},

    {"cufftExecC2C", Compute,      "_ reads writes"},
    {"cufftExecR2C", Compute,      "_ reads writes"},
    {"cufftExecC2R", Compute,      "_ reads writes"},
    {"cufftExecZ2Z", Compute,      "_ reads writes"},
    {"cufftExecD2Z", Compute,      "_ reads writes"},
    {"cufftExecZ2D", Compute,      "_ reads writes"},
};

constexpr ApiFunction curand[] = {
    {"curandCreateGenerator",  CreateHandle,  "out", Space::Handle, "curandDestroyGenerator"},
    {"curandDestroyGenerator", DestroyHandle, "_",   Space::Handle, "curandDestroyGenerator"},

    {"curandGenerate",                Compute, "_ writes n"},
    {"curandGenerateLongLong",        Compute, "_ writes n"},
    {"curandGenerateUniform",         Compute, "_ writes n"},
    {"curandGenerateUniformDouble",   Compute, "_ writes n"},
    {"curandGenerateNormal",          Compute, "_ writes n"},
    {"curandGenerateNormalDouble",    Compute, "_ writes n"},
    {"curandGenerateLogNormal",       Compute, "_ writes n"},
    {"curandGenerateLogNormalDouble", Compute, "_ writes n"},
    {"curandGeneratePoisson",         Compute, "_ writes n"},
};
// clang-format on

} // namespace

llvm::ArrayRef<ApiFunction> cublasRows() { return cublas; }
llvm::ArrayRef<ApiFunction> cufftRows() { return cufft; }
llvm::ArrayRef<ApiFunction> curandRows() { return curand; }

} // namespace cudalint
