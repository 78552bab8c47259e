#include "analysis/models/c_functions.h"

#include "analysis/models/api_table.h"
#include "analysis/models/name_table.h"

#include <llvm/ADT/StringSet.h>

namespace cudalint {
namespace {

constexpr llvm::StringLiteral questions =
    "cudaArrayGetInfo cudaArrayGetMemoryRequirements cudaArrayGetPlane cudaArrayGetSparseProperties "
    "cudaDeviceGetAttribute cudaDeviceGetByPCIBusId cudaDeviceGetCacheConfig cudaDeviceGetDefaultMemPool "
    "cudaDeviceGetGraphMemAttribute cudaDeviceGetHostAtomicCapabilities cudaDeviceGetLimit cudaDeviceGetMemPool "
    "cudaDeviceGetNvSciSyncAttributes cudaDeviceGetP2PAtomicCapabilities cudaDeviceGetP2PAttribute "
    "cudaDeviceGetPCIBusId cudaDeviceGetSharedMemConfig cudaDeviceGetStreamPriorityRange "
    "cudaDeviceGetTexture1DLinearMaxWidth cudaDriverGetVersion cudaExternalMemoryGetMappedBuffer "
    "cudaExternalMemoryGetMappedMipmappedArray cudaFuncGetAttributes cudaFuncGetName cudaFuncGetParamInfo "
    "cudaGLGetDevices cudaGetChannelDesc cudaGetDevice cudaGetDeviceCount cudaGetDeviceFlags "
    "cudaGetDeviceProperties cudaGetDriverEntryPoint cudaGetDriverEntryPointByVersion cudaGetExportTable "
    "cudaGetFuncBySymbol cudaGetKernel cudaGetLastError cudaGetMipmappedArrayLevel cudaGetSurfaceObjectResourceDesc "
    "cudaGetSurfaceReference cudaGetSymbolAddress cudaGetSymbolSize cudaGetTextureAlignmentOffset "
    "cudaGetTextureObjectResourceDesc cudaGetTextureObjectResourceViewDesc cudaGetTextureObjectTextureDesc "
    "cudaGetTextureReference cudaGraphChildGraphNodeGetGraph cudaGraphEventRecordNodeGetEvent "
    "cudaGraphEventWaitNodeGetEvent cudaGraphExecGetFlags cudaGraphExternalSemaphoresSignalNodeGetParams "
    "cudaGraphExternalSemaphoresWaitNodeGetParams cudaGraphGetEdges cudaGraphGetNodes cudaGraphGetRootNodes "
    "cudaGraphHostNodeGetParams cudaGraphKernelNodeGetAttribute cudaGraphKernelNodeGetParams "
    "cudaGraphMemAllocNodeGetParams cudaGraphMemFreeNodeGetParams cudaGraphMemcpyNodeGetParams "
    "cudaGraphMemsetNodeGetParams cudaGraphNodeGetDependencies cudaGraphNodeGetDependentNodes "
    "cudaGraphNodeGetEnabled cudaGraphNodeGetType cudaGraphicsResourceGetMappedEglFrame "
    "cudaGraphicsResourceGetMappedMipmappedArray cudaGraphicsResourceGetMappedPointer "
    "cudaGraphicsSubResourceGetMappedArray cudaHostGetDevicePointer cudaHostGetFlags cudaIpcGetEventHandle "
    "cudaIpcGetMemHandle cudaLibraryGetGlobal cudaLibraryGetKernel cudaLibraryGetKernelCount cudaLibraryGetManaged "
    "cudaLibraryGetUnifiedFunction cudaMemGetDefaultMemPool cudaMemGetInfo cudaMemGetMemPool cudaMemPoolGetAccess "
    "cudaMemPoolGetAttribute cudaMemRangeGetAttribute cudaMemRangeGetAttributes "
    "cudaMipmappedArrayGetMemoryRequirements cudaMipmappedArrayGetSparseProperties "
    "cudaOccMaxPotentialOccupancyBlockSize cudaOccMaxPotentialOccupancyBlockSizeVariableSMem "
    "cudaOccupancyAvailableDynamicSMemPerBlock cudaOccupancyMaxActiveBlocksPerMultiprocessor "
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags cudaOccupancyMaxActiveClusters "
    "cudaOccupancyMaxPotentialBlockSize cudaOccupancyMaxPotentialBlockSizeVariableSMem "
    "cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags cudaOccupancyMaxPotentialBlockSizeWithFlags "
    "cudaOccupancyMaxPotentialClusterSize cudaPeekAtLastError cudaPointerGetAttributes cudaRuntimeGetVersion "
    "cudaStreamGetAttribute cudaStreamGetCaptureInfo cudaStreamGetDevice cudaStreamGetFlags cudaStreamGetId "
    "cudaStreamGetPriority cudaThreadGetCacheConfig cudaThreadGetLimit cudaVDPAUGetDevice cudaWGLGetDevice";

/// Another thread may get at what these are given.
constexpr llvm::StringLiteral threadFunctions =
    "pthread_atfork pthread_attr_setstack pthread_attr_setstackaddr pthread_barrier_destroy pthread_barrier_init "
    "pthread_barrier_wait pthread_cancel pthread_clockjoin_np pthread_cond_broadcast pthread_cond_clockwait "
    "pthread_cond_destroy pthread_cond_init pthread_cond_signal pthread_cond_timedwait pthread_cond_wait "
    "pthread_create pthread_detach pthread_exit pthread_getaffinity_np pthread_getcpuclockid pthread_getname_np "
    "pthread_getschedparam pthread_getspecific pthread_join pthread_key_create pthread_key_delete "
    "pthread_mutex_clocklock pthread_mutex_consistent pthread_mutex_destroy pthread_mutex_getprioceiling "
    "pthread_mutex_init pthread_mutex_lock pthread_mutex_setprioceiling pthread_mutex_timedlock "
    "pthread_mutex_trylock pthread_mutex_unlock pthread_once pthread_rwlock_clockrdlock pthread_rwlock_clockwrlock "
    "pthread_rwlock_destroy pthread_rwlock_init pthread_rwlock_rdlock pthread_rwlock_timedrdlock "
    "pthread_rwlock_timedwrlock pthread_rwlock_tryrdlock pthread_rwlock_trywrlock pthread_rwlock_unlock "
    "pthread_rwlock_wrlock pthread_setaffinity_np pthread_setcancelstate pthread_setcanceltype pthread_setname_np "
    "pthread_setschedparam pthread_setschedprio pthread_setspecific pthread_spin_destroy pthread_spin_init "
    "pthread_spin_lock pthread_spin_trylock pthread_spin_unlock pthread_timedjoin_np pthread_tryjoin_np";

constexpr llvm::StringLiteral releasers =
    "cuMemAddressFree cuGraphAddMemFreeNode cuGraphMemFreeNodeGetParams cublasFree cufftXtFree cuptiCheckpointFree "
    "ncclMemFree nppiFree nppsFree nvshmem_free fftw_free fftwf_free fftwl_free MKL_free mkl_free MPI_Free_mem "
    "MPI_Comm_free MPI_Request_free MPI_Type_free MPI_Win_free numa_free omp_free omp_target_free acc_free "
    "magma_free_internal magma_free_cpu magma_free_pinned_internal cfree free_sized free_aligned_sized freeaddrinfo "
    "freeifaddrs freelocale globfree globfree64 obstack_free regfree wordfree";

bool returnsRuntimeStatus(const ir::Function &function) {
    return returnsCudaStatus(function) &&
           llvm::is_contained({"cudaError", "cudaOccError_enum"}, llvm::StringRef(function.result->name));
}

/// Each library has a `free` of its own, so no list is whole.
bool hasSignatureOfFree(const ir::Function &function) {
    if (function.parameters.size() != 1 || !function.result->is(ir::Type::Kind::Void)) return false;
    const ir::Type *parameter = function.parameters[0];
    return parameter->isPointer() && parameter->element->is(ir::Type::Kind::Void) && !parameter->element->isConst;
}

} // namespace

bool onlyAsks(const ir::Function &function) {
    static const auto names = [] {
        llvm::StringSet<> all;
        for (const llvm::StringRef name : llvm::split(questions, ' '))
            for (const std::string &spelling : versionsOf(name)) all.insert(spelling);
        return all;
    }();
    return function.name.library.empty() && !function.isMember() && names.contains(function.name.own);
}

bool mayKeepOrFree(const Invocation &call) {
    static const NameSet known = {{"::", threadFunctions, "*"}, {"::", releasers, "*"}};
    const ir::Function &function = *call.callee;
    return function.result->isPointer() || returnsRuntimeStatus(function) || hasSignatureOfFree(function) ||
           known.find(call);
}

} // namespace cudalint
