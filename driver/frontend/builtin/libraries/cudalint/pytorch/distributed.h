// Groups of processes and their collective operations.
#pragma once

#include "tensor.h"

namespace c10d {

enum class OpType : uint8_t { BROADCAST, ALLREDUCE, SEND = 12, RECV };

struct Work : c10::intrusive_ptr_target {
    bool wait(), isCompleted();
    void synchronize();
};

#define CUDALINT_GROUP                                                                                                 \
    int getRank() const, getSize() const;                                                                              \
    c10::intrusive_ptr<Work> barrier(), broadcast(std::vector<at::Tensor> &), allreduce(std::vector<at::Tensor> &),    \
        allgather(std::vector<std::vector<at::Tensor>> &outputs, std::vector<at::Tensor> &inputs),                     \
        send(std::vector<at::Tensor> &, int rank, int tag), recv(std::vector<at::Tensor> &, int rank, int tag)
struct Backend : c10::intrusive_ptr_target {
    CUDALINT_GROUP;
};
struct ProcessGroup : c10::intrusive_ptr_target {
    enum BackendType : uint8_t { UNDEFINED, GLOO, NCCL, UCC, MPI, XCCL, CUSTOM };
    CUDALINT_GROUP;
    c10::intrusive_ptr<Backend> getBackend(BackendType), getBackend(c10::DeviceType);
};
#undef CUDALINT_GROUP

struct ProcessGroupNCCL : Backend {
    template <class Id> void broadcastUniqueNCCLID(Id *id, bool isPointToPoint, const std::string &key, int rank);
    // The form before version 1.12.
    template <class Id> void broadcastUniqueNCCLID(Id *id, OpType operation, const std::string &key, int rank);
};

} // namespace c10d
