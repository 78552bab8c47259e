#include "checks/analysis/api_table.h"

#include "checks/analysis/qualifiers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cudalint {
namespace {

using enum Effect;

// The roles:
//   out, outPitch, outPitched      where a result is stored: a pointer, a pitch, a cudaPitchedPtr
//   to, from                       the buffer written, the buffer read
//   toSymbol, fromSymbol           the same, as a __device__ variable; `offset` goes with these
//   toArray, fromArray, toPitched  the same, as a cudaArray or a cudaPitchedPtr
//   toDevice, toHost, fromDevice, fromHost   the same, where the function's name says which side it is on
//   toPitch, fromPitch, bytes, height, extent, kind, value, stream, event, start, flags
//   count                          multiplies `bytes`; countN counts elements of N bytes
//   reads, writes, scalar          the buffers of a Compute; readsHost and writesHost where they are on the host
//   m, n, k                        its dimensions, and `stride` the distance between the elements of the buffer before
//   ldmk, transmk                  the leading dimension of the m by k matrix before, and whether that is transposed
//   precision                      a compute type, which is that of the scalars too
//   handle                         of cuBLAS, whose names have ? for the precision
//   _                              of no concern
// clang-format off
constexpr ApiFunction table[] = {
    {"cudaMalloc",               Allocate, "out bytes",                 Space::Device,  "cudaFree"},
    {"cudaMallocAsync",          Allocate, "out bytes stream",          Space::Device,  "cudaFree"},
    {"cudaMallocFromPoolAsync",  Allocate, "out bytes _ stream",        Space::Device,  "cudaFree"},
    {"cudaMallocManaged",        Allocate, "out bytes",                 Space::Managed, "cudaFree"},
    {"cudaMallocPitch",          Allocate, "out outPitch bytes height", Space::Device,  "cudaFree"},
    {"cudaMalloc3D",             Allocate, "outPitched extent",         Space::Device,  "cudaFree"},
    {"cudaMallocHost",           Allocate, "out bytes",                 Space::Pinned,  "cudaFreeHost"},
    {"cudaHostAlloc",            Allocate, "out bytes flags",           Space::Pinned,  "cudaFreeHost"},
    {"cudaMallocArray",          Allocate, "out",                       Space::Array,   "cudaFreeArray"},
    {"cudaMalloc3DArray",        Allocate, "out",                       Space::Array,   "cudaFreeArray"},
    {"cuMemAlloc",               Allocate, "out bytes",                 Space::Device,  "cudaFree"},
    {"cuMemAllocAsync",          Allocate, "out bytes stream",          Space::Device,  "cudaFree"},
    {"cuMemAllocManaged",        Allocate, "out bytes",                 Space::Managed, "cudaFree"},
    {"cuMemAllocPitch",          Allocate, "out outPitch bytes height", Space::Device,  "cudaFree"},
    {"cuMemAllocHost",           Allocate, "out bytes",                 Space::Pinned,  "cudaFreeHost"},
    {"cuMemHostAlloc",           Allocate, "out bytes flags",           Space::Pinned,  "cudaFreeHost"},
    {"malloc",                   Allocate, "bytes",                     Space::Host,    "free"},
    {"calloc",                   Allocate, "count bytes",               Space::Host,    "free"},
    {"aligned_alloc",            Allocate, "_ bytes",                   Space::Host,    "free"},
    {"posix_memalign",           Allocate, "out _ bytes",               Space::Host,    "free"},
    {"operator new",             Allocate, "bytes",                     Space::Host,    "delete"},

    {"cudaFree",                 Free, "to",        Space::Device, "cudaFree"},
    {"cudaFreeAsync",            Free, "to stream", Space::Device, "cudaFree"},
    {"cudaFreeHost",             Free, "to",        Space::Pinned, "cudaFreeHost"},
    {"cudaFreeArray",            Free, "toArray",   Space::Array,  "cudaFreeArray"},
    {"cuMemFree",                Free, "to",        Space::Device, "cudaFree"},
    {"cuMemFreeAsync",           Free, "to stream", Space::Device, "cudaFree"},
    {"cuMemFreeHost",            Free, "to",        Space::Pinned, "cudaFreeHost"},
    {"free",                     Free, "to",        Space::Host,   "free"},
    {"operator delete",          Free, "to",        Space::Host,   "delete"},

    {"cudaMemcpy",                 Copy, "to from bytes kind"},
    {"cudaMemcpyAsync",            Copy, "to from bytes kind stream"},
    {"cudaMemcpy2D",               Copy, "to toPitch from fromPitch bytes height kind"},
    {"cudaMemcpy2DAsync",          Copy, "to toPitch from fromPitch bytes height kind stream"},
    {"cudaMemcpyToSymbol",         Copy, "toSymbol from bytes offset kind"},
    {"cudaMemcpyToSymbolAsync",    Copy, "toSymbol from bytes offset kind stream"},
    {"cudaMemcpyFromSymbol",       Copy, "to fromSymbol bytes offset kind"},
    {"cudaMemcpyFromSymbolAsync",  Copy, "to fromSymbol bytes offset kind stream"},
    {"cudaMemcpyToArray",          Copy, "toArray _ _ from bytes kind"},
    {"cudaMemcpyToArrayAsync",     Copy, "toArray _ _ from bytes kind stream"},
    {"cudaMemcpyFromArray",        Copy, "to fromArray _ _ bytes kind"},
    {"cudaMemcpyFromArrayAsync",   Copy, "to fromArray _ _ bytes kind stream"},
    {"cudaMemcpy2DToArray",        Copy, "toArray _ _ from fromPitch bytes height kind"},
    {"cudaMemcpy2DToArrayAsync",   Copy, "toArray _ _ from fromPitch bytes height kind stream"},
    {"cudaMemcpy2DFromArray",      Copy, "to toPitch fromArray _ _ bytes height kind"},
    {"cudaMemcpy2DFromArrayAsync", Copy, "to toPitch fromArray _ _ bytes height kind stream"},
    {"cudaMemcpyPeer",             Copy, "toDevice _ fromDevice _ bytes"},
    {"cudaMemcpyPeerAsync",        Copy, "toDevice _ fromDevice _ bytes stream"},
    {"cudaMemcpy3D",               Copy3D, "_"},
    {"cudaMemcpy3DAsync",          Copy3D, "_ stream"},
    {"cuMemcpy",                   Copy, "to from bytes"},
    {"cuMemcpyAsync",              Copy, "to from bytes stream"},
    {"cuMemcpyHtoD",               Copy, "toDevice fromHost bytes"},
    {"cuMemcpyHtoDAsync",          Copy, "toDevice fromHost bytes stream"},
    {"cuMemcpyDtoH",               Copy, "toHost fromDevice bytes"},
    {"cuMemcpyDtoHAsync",          Copy, "toHost fromDevice bytes stream"},
    {"cuMemcpyDtoD",               Copy, "toDevice fromDevice bytes"},
    {"cuMemcpyDtoDAsync",          Copy, "toDevice fromDevice bytes stream"},
    {"memcpy",                     Copy, "to from bytes"},
    {"memmove",                    Copy, "to from bytes"},

    {"cudaMemset",               Fill, "toDevice value bytes"},
    {"cudaMemsetAsync",          Fill, "toDevice value bytes stream"},
    {"cudaMemset2D",             Fill, "toDevice toPitch value bytes height"},
    {"cudaMemset2DAsync",        Fill, "toDevice toPitch value bytes height stream"},
    {"cudaMemset3D",             Fill, "toPitched value extent"},
    {"cudaMemset3DAsync",        Fill, "toPitched value extent stream"},
    {"cuMemsetD8",               Fill, "toDevice _ bytes"},
    {"cuMemsetD8Async",          Fill, "toDevice _ bytes stream"},
    {"cuMemsetD16",              Fill, "toDevice _ count2"},
    {"cuMemsetD16Async",         Fill, "toDevice _ count2 stream"},
    {"cuMemsetD32",              Fill, "toDevice _ count4"},
    {"cuMemsetD32Async",         Fill, "toDevice _ count4 stream"},
    {"memset",                   Fill, "to value bytes"},

    {"cudaHostRegister",             Pin, "to"},
    {"cuMemHostRegister",            Pin, "to"},
    {"cudaGetSymbolAddress",         GetAddress, "out fromSymbol"},
    {"cudaHostGetDevicePointer",     GetAddress, "out from"},
    {"cuMemHostGetDevicePointer",    GetAddress, "out from"},

    {"cudaStreamCreate",             CreateHandle, "out"},
    {"cudaStreamCreateWithFlags",    CreateHandle, "out flags"},
    {"cudaStreamCreateWithPriority", CreateHandle, "out flags"},
    {"cuStreamCreate",               CreateHandle, "out flags"},
    {"cudaEventCreate",              CreateHandle, "out"},
    {"cudaEventCreateWithFlags",     CreateHandle, "out"},
    {"cuEventCreate",                CreateHandle, "out"},
    {"cudaDeviceSynchronize",        Synchronize, ""},
    {"cudaThreadSynchronize",        Synchronize, ""},
    {"cuCtxSynchronize",             Synchronize, ""},
    {"cudaStreamSynchronize",        Synchronize, "stream"},
    {"cuStreamSynchronize",          Synchronize, "stream"},
    {"cudaEventSynchronize",         Synchronize, "event"},
    {"cuEventSynchronize",           Synchronize, "event"},
    {"cudaStreamQuery",              Poll, "stream"},
    {"cuStreamQuery",                Poll, "stream"},
    {"cudaEventQuery",               Poll, "event"},
    {"cuEventQuery",                 Poll, "event"},
    {"cudaEventRecord",              RecordEvent, "event stream"},
    {"cudaEventRecordWithFlags",     RecordEvent, "event stream"},
    {"cuEventRecord",                RecordEvent, "event stream"},
    {"cudaStreamWaitEvent",          WaitForEvent, "stream event"},
    {"cuStreamWaitEvent",            WaitForEvent, "stream event"},
    {"cudaEventElapsedTime",         ElapsedTime, "out _ event"},
    {"cuEventElapsedTime",           ElapsedTime, "out _ event"},
    {"cudaDeviceReset",              Reset, ""},
    {"cudaThreadExit",               Reset, ""},

    {"cudaFuncSetAttribute",         SetAttribute, "kernel flags value"},
    {"cudaLaunchKernel",             Launch, "kernel grid block arguments bytes stream"},
    {"cudaLaunchCooperativeKernel",  Launch, "kernel grid block arguments bytes stream"},
    {"cudaLaunchKernelEx",           LaunchEx, "_ kernel"},

    {"cudaStreamBeginCapture",       LeaveModel, ""},
    {"cudaStreamBeginCaptureToGraph", LeaveModel, ""},
    {"cuStreamBeginCapture",         LeaveModel, ""},
    {"cudaStreamAddCallback",        LeaveModel, ""},
    {"cudaLaunchHostFunc",           LeaveModel, ""},
    {"cudaGraphLaunch",              LeaveModel, ""},
    {"cuStreamWaitValue32",          LeaveModel, ""},
    {"cudaWaitExternalSemaphoresAsync", LeaveModel, ""},

    {"cudaStreamDestroy",        None, ""},
    {"cudaEventDestroy",         None, ""},
    {"cudaHostUnregister",       None, ""},
    {"cudaMemPrefetchAsync",     None, ""},
    {"cudaMemAdvise",            None, ""},
    {"cudaStreamAttachMemAsync", None, ""},
    {"cudaFuncSetCacheConfig",   None, ""},
    {"printf",                   None, ""},
    {"fprintf",                  None, ""},
    {"puts",                     None, ""},
    {"fflush",                   None, ""},

    {"cublasCreate",     CreateHandle, "out"},
    {"cublasSetVector",  Compute, "n bytes readsHost stride writes stride"},
    {"cublasGetVector",  Compute, "n bytes reads stride writesHost stride"},
    {"cublasSetMatrix",  Compute, "m n bytes readsHost ldmn writes ldmn"},
    {"cublasGetMatrix",  Compute, "m n bytes reads ldmn writesHost ldmn"},
    {"cublas?axpy",      Compute, "handle n scalar reads stride writes stride"},
    {"cublas?scal",      Compute, "handle n scalar writes stride"},
    {"cublas?copy",      Compute, "handle n reads stride writes stride"},
    {"cublas?swap",      Compute, "handle n writes stride writes stride"},
    {"cublas?dot",       Compute, "handle n reads stride reads stride scalar"},
    {"cublas?nrm2",      Compute, "handle n reads stride scalar"},
    {"cublas?asum",      Compute, "handle n reads stride scalar"},
    {"cublasI?amax",     Compute, "handle n reads stride scalar"},
    {"cublasI?amin",     Compute, "handle n reads stride scalar"},
    {"cublas?gemv",      Compute, "handle _ m k scalar reads ldmk reads _ scalar writes _"},
    {"cublas?ger",       Compute, "handle m k scalar reads _ reads _ writes ldmk"},
    {"cublas?gemm",      Compute, "handle transmk transkn m n k scalar reads ldmk reads ldkn scalar writes ldmn"},
    {"cublasGemmEx",     Compute, "handle _ _ _ _ _ scalar reads _ _ reads _ _ scalar writes _ _ precision"},
    {"cufftPlan1d",      CreateHandle, "out n _ count"},
    {"cufftPlan2d",      CreateHandle, "out count n"},
    {"cufftPlan3d",      CreateHandle, "out count count n"},
    {"cufftExecC2C",     Compute, "_ reads writes"},
    {"cufftExecR2C",     Compute, "_ reads writes"},
    {"cufftExecC2R",     Compute, "_ reads writes"},
    {"cufftExecZ2Z",     Compute, "_ reads writes"},
    {"cufftExecD2Z",     Compute, "_ reads writes"},
    {"cufftExecZ2D",     Compute, "_ reads writes"},
    {"curandGenerate",                Compute, "_ writes n"},
    {"curandGenerateLongLong",        Compute, "_ writes n"},
    {"curandGenerateUniform",         Compute, "_ writes n"},
    {"curandGenerateUniformDouble",   Compute, "_ writes n"},
    {"curandGenerateNormal",          Compute, "_ writes n"},
    {"curandGenerateNormalDouble",    Compute, "_ writes n"},
    {"curandGenerateLogNormal",       Compute, "_ writes n"},
    {"curandGenerateLogNormalDouble", Compute, "_ writes n"},
    {"curandGeneratePoisson",         Compute, "_ writes n"},

    {"fread",                    Compute, "writes", Space::Host},
    {"fwrite",                   Compute, "reads", Space::Host},
    {"memcmp",                   Compute, "reads reads", Space::Host},
};
// clang-format on

} // namespace

std::optional<unsigned> ApiFunction::positionOf(llvm::StringRef role) const {
    unsigned position = 0;
    for (const llvm::StringRef word : llvm::split(roles, ' ')) {
        if (word == role) return position;
        ++position;
    }
    return std::nullopt;
}

llvm::StringRef ApiFunction::roleAt(unsigned position) const {
    for (const llvm::StringRef word : llvm::split(roles, ' '))
        if (position-- == 0) return word;
    return "";
}

llvm::ArrayRef<ApiFunction> allApiFunctions() { return table; }

const ApiFunction *findApiFunction(llvm::StringRef name) {
    static const auto byName = [] {
        llvm::StringMap<const ApiFunction *> rows;
        for (const ApiFunction &row : table) rows[row.name] = &row;
        return rows;
    }();
    // The headers rename calls by their version and by the kind of default stream.
    for (const char *suffix : {"_ptsz", "_ptds", "_v2", "_v3"}) name.consume_back(suffix);
    name.consume_front("__builtin_");
    if (const ApiFunction *row = byName.lookup(name); row || !name.starts_with("cublas") || name.size() < 8) return row;
    std::string anyPrecision = name.str();
    anyPrecision[name[6] == 'I' ? 7 : 6] = '?';
    return byName.lookup(anyPrecision);
}

const ApiFunction *findApiFunction(const clang::FunctionDecl *function) {
    const llvm::StringRef space = outerNamespaceOf(function);
    const bool isGlobal = !llvm::isa<clang::CXXMethodDecl>(function) && (space.empty() || space == "std");
    const ApiFunction *row = isGlobal && isFromLibrary(function) ? findApiFunction(identifierOf(function)) : nullptr;
    // The first interface of cuBLAS has the same names and no handle.
    return row && row->has("handle") && !returnsCudaStatus(function) ? nullptr : row;
}

bool returnsCudaStatus(const clang::FunctionDecl *function) {
    const clang::EnumDecl *status = function->getReturnType()->getAsEnumDecl();
    if (!status || !isFromLibrary(function)) return false;
    const clang::TypedefNameDecl *alias = status->getTypedefNameForAnonDecl();
    const llvm::StringRef name = alias ? alias->getName() : identifierOf(status);
    return (name.starts_with("cu") || name.starts_with("nccl")) &&
           (name.contains("Error") || name.contains("Status") || name.contains("Result"));
}

} // namespace cudalint
