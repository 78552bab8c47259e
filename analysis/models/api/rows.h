#pragma once

#include "analysis/trace/api_function.h"

#include <llvm/ADT/ArrayRef.h>

// The roles:
//   out, outPitch, outPitched      where a result is stored: a pointer, a pitch, a cudaPitchedPtr
//   to, from                       the buffer written, the buffer read
//   toSymbol, fromSymbol           the same, as a __device__ variable; `offset` goes with these
//   toArray, fromArray, toPitched  the same, as a cudaArray or a cudaPitchedPtr
//   toDevice, toHost, fromDevice, fromHost   the same, where the function's name says which side it is on
//   toPitch, fromPitch, bytes, height, extent, kind, value, stream, event, start, flags
//   keeps                          a description, whose pointers the new handle keeps
//   count                          multiplies `bytes`; countN counts elements of N bytes
//   reads, writes, scalar          the buffers of a Compute; readsHost and writesHost where they are on the host
//   m, n, k                        its dimensions, and `stride` the distance between the elements of the buffer before
//   ldmk, transmk                  the leading dimension of the m by k matrix before, and whether that is transposed
//   precision                      a compute type, which is that of the scalars too
//   handle                         of cuBLAS, whose names have ? for the precision
//   _                              of no concern

namespace cudalint {

/// The rows of each library. The table that joins them fills in their `library`.
llvm::ArrayRef<ApiFunction> runtimeRows();
llvm::ArrayRef<ApiFunction> driverRows();
llvm::ArrayRef<ApiFunction> cublasRows();
llvm::ArrayRef<ApiFunction> cufftRows();
llvm::ArrayRef<ApiFunction> curandRows();
llvm::ArrayRef<ApiFunction> cRows();

} // namespace cudalint
