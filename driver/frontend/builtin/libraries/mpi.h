// The C interface of MPI 3.1, with the constants of MPICH.
#pragma once

#define MPI_INCLUDED

#include "cudalint/c_library.h"

#define MPI_VERSION 3
#define MPI_SUBVERSION 1

typedef int MPI_Comm, MPI_Datatype, MPI_Errhandler, MPI_File, MPI_Fint, MPI_Group, MPI_Info, MPI_Message, MPI_Op,
    MPI_Request, MPI_Win;
typedef ptrdiff_t MPI_Aint;
typedef long long MPI_Count, MPI_Offset;
typedef struct MPI_Status {
    int cudalint_private[2];
    int MPI_SOURCE, MPI_TAG, MPI_ERROR;
} MPI_Status;
typedef void MPI_User_function(void *invec, void *inoutvec, int *len, MPI_Datatype *datatype);
typedef void MPI_Comm_errhandler_function(MPI_Comm *comm, int *errorcode, ...);

// Bits 8 to 15 of a datatype that starts with 0x4c are its size in bytes.
#define MPI_CHAR ((MPI_Datatype)0x4c000101)
#define MPI_UNSIGNED_CHAR ((MPI_Datatype)0x4c000102)
#define MPI_SHORT ((MPI_Datatype)0x4c000203)
#define MPI_UNSIGNED_SHORT ((MPI_Datatype)0x4c000204)
#define MPI_INT ((MPI_Datatype)0x4c000405)
#define MPI_UNSIGNED ((MPI_Datatype)0x4c000406)
#define MPI_LONG ((MPI_Datatype)0x4c000807)
#define MPI_UNSIGNED_LONG ((MPI_Datatype)0x4c000808)
#define MPI_LONG_LONG ((MPI_Datatype)0x4c000809)
#define MPI_LONG_LONG_INT ((MPI_Datatype)0x4c000809)
#define MPI_FLOAT ((MPI_Datatype)0x4c00040a)
#define MPI_DOUBLE ((MPI_Datatype)0x4c00080b)
#define MPI_LONG_DOUBLE ((MPI_Datatype)0x4c00100c)
#define MPI_BYTE ((MPI_Datatype)0x4c00010d)
#define MPI_WCHAR ((MPI_Datatype)0x4c00040e)
#define MPI_PACKED ((MPI_Datatype)0x4c00010f)
#define MPI_2INT ((MPI_Datatype)0x4c000816)
#define MPI_SIGNED_CHAR ((MPI_Datatype)0x4c000118)
#define MPI_UNSIGNED_LONG_LONG ((MPI_Datatype)0x4c000819)
#define MPI_CHARACTER ((MPI_Datatype)0x4c00011a)
#define MPI_INTEGER ((MPI_Datatype)0x4c00041b)
#define MPI_REAL ((MPI_Datatype)0x4c00041c)
#define MPI_LOGICAL ((MPI_Datatype)0x4c00041d)
#define MPI_COMPLEX ((MPI_Datatype)0x4c00081e)
#define MPI_DOUBLE_PRECISION ((MPI_Datatype)0x4c00081f)
#define MPI_DOUBLE_COMPLEX ((MPI_Datatype)0x4c001022)
#define MPI_REAL4 ((MPI_Datatype)0x4c000427)
#define MPI_COMPLEX8 ((MPI_Datatype)0x4c000828)
#define MPI_REAL8 ((MPI_Datatype)0x4c000829)
#define MPI_COMPLEX16 ((MPI_Datatype)0x4c00102a)
#define MPI_INTEGER4 ((MPI_Datatype)0x4c000430)
#define MPI_INTEGER8 ((MPI_Datatype)0x4c000831)
#define MPI_CXX_BOOL ((MPI_Datatype)0x4c000133)
#define MPI_CXX_FLOAT_COMPLEX ((MPI_Datatype)0x4c000834)
#define MPI_CXX_DOUBLE_COMPLEX ((MPI_Datatype)0x4c001035)
#define MPI_INT8_T ((MPI_Datatype)0x4c000137)
#define MPI_INT16_T ((MPI_Datatype)0x4c000238)
#define MPI_INT32_T ((MPI_Datatype)0x4c000439)
#define MPI_INT64_T ((MPI_Datatype)0x4c00083a)
#define MPI_UINT8_T ((MPI_Datatype)0x4c00013b)
#define MPI_UINT16_T ((MPI_Datatype)0x4c00023c)
#define MPI_UINT32_T ((MPI_Datatype)0x4c00043d)
#define MPI_UINT64_T ((MPI_Datatype)0x4c00083e)
#define MPI_C_BOOL ((MPI_Datatype)0x4c00013f)
#define MPI_C_COMPLEX ((MPI_Datatype)0x4c000840)
#define MPI_C_FLOAT_COMPLEX ((MPI_Datatype)0x4c000840)
#define MPI_C_DOUBLE_COMPLEX ((MPI_Datatype)0x4c001041)
#define MPI_C_LONG_DOUBLE_COMPLEX ((MPI_Datatype)0x4c002042)
#define MPI_AINT ((MPI_Datatype)0x4c000843)
#define MPI_OFFSET ((MPI_Datatype)0x4c000844)
#define MPI_COUNT ((MPI_Datatype)0x4c000845)
#define MPI_FLOAT_INT ((MPI_Datatype)0x8c000000)
#define MPI_DOUBLE_INT ((MPI_Datatype)0x8c000001)
#define MPI_LONG_INT ((MPI_Datatype)0x8c000002)
#define MPI_SHORT_INT ((MPI_Datatype)0x8c000003)
#define MPI_LONG_DOUBLE_INT ((MPI_Datatype)0x8c000004)
#define MPI_DATATYPE_NULL ((MPI_Datatype)0x0c000000)

#define MPI_MAX ((MPI_Op)0x58000001)
#define MPI_MIN ((MPI_Op)0x58000002)
#define MPI_SUM ((MPI_Op)0x58000003)
#define MPI_PROD ((MPI_Op)0x58000004)
#define MPI_LAND ((MPI_Op)0x58000005)
#define MPI_BAND ((MPI_Op)0x58000006)
#define MPI_LOR ((MPI_Op)0x58000007)
#define MPI_BOR ((MPI_Op)0x58000008)
#define MPI_LXOR ((MPI_Op)0x58000009)
#define MPI_BXOR ((MPI_Op)0x5800000a)
#define MPI_MINLOC ((MPI_Op)0x5800000b)
#define MPI_MAXLOC ((MPI_Op)0x5800000c)
#define MPI_REPLACE ((MPI_Op)0x5800000d)
#define MPI_NO_OP ((MPI_Op)0x5800000e)
#define MPI_OP_NULL ((MPI_Op)0x18000000)

#define MPI_COMM_WORLD ((MPI_Comm)0x44000000)
#define MPI_COMM_SELF ((MPI_Comm)0x44000001)
#define MPI_COMM_NULL ((MPI_Comm)0x04000000)
#define MPI_GROUP_EMPTY ((MPI_Group)0x48000000)
#define MPI_GROUP_NULL ((MPI_Group)0x08000000)
#define MPI_ERRORS_ARE_FATAL ((MPI_Errhandler)0x54000000)
#define MPI_ERRORS_RETURN ((MPI_Errhandler)0x54000001)
#define MPI_ERRHANDLER_NULL ((MPI_Errhandler)0x14000000)
#define MPI_INFO_ENV ((MPI_Info)0x5c000001)
#define MPI_INFO_NULL ((MPI_Info)0x1c000000)
#define MPI_MESSAGE_NO_PROC ((MPI_Message)0x6c000000)
#define MPI_MESSAGE_NULL ((MPI_Message)0x2c000000)
#define MPI_REQUEST_NULL ((MPI_Request)0x2c000000)
#define MPI_WIN_NULL ((MPI_Win)0x20000000)
#define MPI_FILE_NULL ((MPI_File)0)
#define MPI_BOTTOM ((void *)0)
#define MPI_IN_PLACE ((void *)-1)
#define MPI_STATUS_IGNORE ((MPI_Status *)1)
#define MPI_STATUSES_IGNORE ((MPI_Status *)1)

#define MPI_PROC_NULL (-1)
#define MPI_ANY_SOURCE (-2)
#define MPI_ROOT (-3)
#define MPI_ANY_TAG (-1)
#define MPI_UNDEFINED (-32766)
#define MPI_TAG_UB 0x64400001
#define MPI_MAX_PROCESSOR_NAME 128
#define MPI_MAX_OBJECT_NAME 128
#define MPI_MAX_ERROR_STRING 512
#define MPI_MAX_LIBRARY_VERSION_STRING 8192
#define MPI_MAX_INFO_KEY 255
#define MPI_MAX_INFO_VAL 1024
#define MPI_BSEND_OVERHEAD 96
#define MPI_THREAD_SINGLE 0
#define MPI_THREAD_FUNNELED 1
#define MPI_THREAD_SERIALIZED 2
#define MPI_THREAD_MULTIPLE 3
#define MPI_IDENT 0
#define MPI_CONGRUENT 1
#define MPI_SIMILAR 2
#define MPI_UNEQUAL 3
#define MPI_COMM_TYPE_SHARED 1
#define MPI_GRAPH 1
#define MPI_CART 2
#define MPI_DIST_GRAPH 3
#define MPI_ORDER_C 56
#define MPI_ORDER_FORTRAN 57
#define MPI_LOCK_EXCLUSIVE 234
#define MPI_LOCK_SHARED 235
#define MPI_SEEK_SET 600
#define MPI_SEEK_CUR 602
#define MPI_SEEK_END 604
#define MPI_MODE_CREATE 1
#define MPI_MODE_RDONLY 2
#define MPI_MODE_WRONLY 4
#define MPI_MODE_RDWR 8
#define MPI_MODE_DELETE_ON_CLOSE 16
#define MPI_MODE_UNIQUE_OPEN 32
#define MPI_MODE_EXCL 64
#define MPI_MODE_APPEND 128
#define MPI_MODE_SEQUENTIAL 256
#define MPI_MODE_NOCHECK 1024
#define MPI_MODE_NOSTORE 2048
#define MPI_MODE_NOPUT 4096
#define MPI_MODE_NOPRECEDE 8192
#define MPI_MODE_NOSUCCEED 16384

#define MPI_SUCCESS 0
#define MPI_ERR_BUFFER 1
#define MPI_ERR_COUNT 2
#define MPI_ERR_TYPE 3
#define MPI_ERR_TAG 4
#define MPI_ERR_COMM 5
#define MPI_ERR_RANK 6
#define MPI_ERR_ROOT 7
#define MPI_ERR_GROUP 8
#define MPI_ERR_OP 9
#define MPI_ERR_TOPOLOGY 10
#define MPI_ERR_DIMS 11
#define MPI_ERR_ARG 12
#define MPI_ERR_UNKNOWN 13
#define MPI_ERR_TRUNCATE 14
#define MPI_ERR_OTHER 15
#define MPI_ERR_INTERN 16
#define MPI_ERR_IN_STATUS 17
#define MPI_ERR_PENDING 18
#define MPI_ERR_REQUEST 19
#define MPI_ERR_FILE 27
#define MPI_ERR_IO 32
#define MPI_ERR_NO_MEM 34
#define MPI_ERR_LASTCODE 0x3fffffff

CUDALINT_EXTERN int MPI_Init(int *argc, char ***argv),
    MPI_Init_thread(int *argc, char ***argv, int required, int *provided), MPI_Initialized(int *flag),
    MPI_Finalize(void), MPI_Finalized(int *flag), MPI_Abort(MPI_Comm comm, int errorcode),
    MPI_Query_thread(int *provided), MPI_Is_thread_main(int *flag), MPI_Get_version(int *version, int *subversion),
    MPI_Get_library_version(char *version, int *resultlen), MPI_Get_processor_name(char *name, int *resultlen),
    MPI_Alloc_mem(MPI_Aint size, MPI_Info info, void *baseptr), MPI_Free_mem(void *base), MPI_Pcontrol(int level, ...);
CUDALINT_EXTERN double MPI_Wtime(void), MPI_Wtick(void);
CUDALINT_EXTERN int MPI_Error_string(int errorcode, char *string, int *resultlen),
    MPI_Error_class(int errorcode, int *errorclass),
    MPI_Comm_create_errhandler(MPI_Comm_errhandler_function *comm_errhandler_fn, MPI_Errhandler *errhandler),
    MPI_Comm_set_errhandler(MPI_Comm comm, MPI_Errhandler errhandler),
    MPI_Comm_get_errhandler(MPI_Comm comm, MPI_Errhandler *errhandler),
    MPI_Comm_call_errhandler(MPI_Comm comm, int errorcode),
    MPI_Errhandler_set(MPI_Comm comm, MPI_Errhandler errhandler), MPI_Errhandler_free(MPI_Errhandler *errhandler);
CUDALINT_EXTERN int MPI_Info_create(MPI_Info *info), MPI_Info_dup(MPI_Info info, MPI_Info *newinfo),
    MPI_Info_free(MPI_Info *info), MPI_Info_set(MPI_Info info, const char *key, const char *value),
    MPI_Info_get(MPI_Info info, const char *key, int valuelen, char *value, int *flag),
    MPI_Info_delete(MPI_Info info, const char *key), MPI_Info_get_nkeys(MPI_Info info, int *nkeys),
    MPI_Info_get_nthkey(MPI_Info info, int n, char *key),
    MPI_Info_get_valuelen(MPI_Info info, const char *key, int *valuelen, int *flag);

CUDALINT_EXTERN int MPI_Comm_rank(MPI_Comm comm, int *rank), MPI_Comm_size(MPI_Comm comm, int *size),
    MPI_Comm_dup(MPI_Comm comm, MPI_Comm *newcomm), MPI_Comm_free(MPI_Comm *comm),
    MPI_Comm_split(MPI_Comm comm, int color, int key, MPI_Comm *newcomm),
    MPI_Comm_split_type(MPI_Comm comm, int split_type, int key, MPI_Info info, MPI_Comm *newcomm),
    MPI_Comm_create(MPI_Comm comm, MPI_Group group, MPI_Comm *newcomm),
    MPI_Comm_create_group(MPI_Comm comm, MPI_Group group, int tag, MPI_Comm *newcomm),
    MPI_Comm_group(MPI_Comm comm, MPI_Group *group), MPI_Comm_compare(MPI_Comm comm1, MPI_Comm comm2, int *result),
    MPI_Comm_set_name(MPI_Comm comm, const char *comm_name),
    MPI_Comm_get_name(MPI_Comm comm, char *comm_name, int *resultlen),
    MPI_Comm_get_attr(MPI_Comm comm, int comm_keyval, void *attribute_val, int *flag),
    MPI_Comm_test_inter(MPI_Comm comm, int *flag), MPI_Comm_remote_size(MPI_Comm comm, int *size),
    MPI_Intercomm_create(MPI_Comm local_comm, int local_leader, MPI_Comm peer_comm, int remote_leader, int tag,
                         MPI_Comm *newintercomm),
    MPI_Intercomm_merge(MPI_Comm intercomm, int high, MPI_Comm *newintracomm);
CUDALINT_EXTERN MPI_Comm MPI_Comm_f2c(MPI_Fint comm);
CUDALINT_EXTERN MPI_Fint MPI_Comm_c2f(MPI_Comm comm);
CUDALINT_EXTERN int MPI_Group_rank(MPI_Group group, int *rank), MPI_Group_size(MPI_Group group, int *size),
    MPI_Group_free(MPI_Group *group), MPI_Group_incl(MPI_Group group, int n, const int ranks[], MPI_Group *newgroup),
    MPI_Group_excl(MPI_Group group, int n, const int ranks[], MPI_Group *newgroup),
    MPI_Group_range_incl(MPI_Group group, int n, int ranges[][3], MPI_Group *newgroup),
    MPI_Group_union(MPI_Group group1, MPI_Group group2, MPI_Group *newgroup),
    MPI_Group_intersection(MPI_Group group1, MPI_Group group2, MPI_Group *newgroup),
    MPI_Group_difference(MPI_Group group1, MPI_Group group2, MPI_Group *newgroup),
    MPI_Group_compare(MPI_Group group1, MPI_Group group2, int *result),
    MPI_Group_translate_ranks(MPI_Group group1, int n, const int ranks1[], MPI_Group group2, int ranks2[]);
CUDALINT_EXTERN int MPI_Dims_create(int nnodes, int ndims, int dims[]),
    MPI_Cart_create(MPI_Comm comm_old, int ndims, const int dims[], const int periods[], int reorder,
                    MPI_Comm *comm_cart),
    MPI_Cart_coords(MPI_Comm comm, int rank, int maxdims, int coords[]),
    MPI_Cart_rank(MPI_Comm comm, const int coords[], int *rank),
    MPI_Cart_shift(MPI_Comm comm, int direction, int disp, int *rank_source, int *rank_dest),
    MPI_Cart_get(MPI_Comm comm, int maxdims, int dims[], int periods[], int coords[]),
    MPI_Cart_sub(MPI_Comm comm, const int remain_dims[], MPI_Comm *newcomm), MPI_Cartdim_get(MPI_Comm comm, int *ndims),
    MPI_Topo_test(MPI_Comm comm, int *status);

CUDALINT_EXTERN int MPI_Type_contiguous(int count, MPI_Datatype oldtype, MPI_Datatype *newtype),
    MPI_Type_vector(int count, int blocklength, int stride, MPI_Datatype oldtype, MPI_Datatype *newtype),
    MPI_Type_create_hvector(int count, int blocklength, MPI_Aint stride, MPI_Datatype oldtype, MPI_Datatype *newtype),
    MPI_Type_indexed(int count, const int array_of_blocklengths[], const int array_of_displacements[],
                     MPI_Datatype oldtype, MPI_Datatype *newtype),
    MPI_Type_create_hindexed(int count, const int array_of_blocklengths[], const MPI_Aint array_of_displacements[],
                             MPI_Datatype oldtype, MPI_Datatype *newtype),
    MPI_Type_create_indexed_block(int count, int blocklength, const int array_of_displacements[], MPI_Datatype oldtype,
                                  MPI_Datatype *newtype),
    MPI_Type_create_struct(int count, const int array_of_blocklengths[], const MPI_Aint array_of_displacements[],
                           const MPI_Datatype array_of_types[], MPI_Datatype *newtype),
    MPI_Type_create_subarray(int ndims, const int array_of_sizes[], const int array_of_subsizes[],
                             const int array_of_starts[], int order, MPI_Datatype oldtype, MPI_Datatype *newtype),
    MPI_Type_create_resized(MPI_Datatype oldtype, MPI_Aint lb, MPI_Aint extent, MPI_Datatype *newtype),
    MPI_Type_dup(MPI_Datatype oldtype, MPI_Datatype *newtype), MPI_Type_commit(MPI_Datatype *datatype),
    MPI_Type_free(MPI_Datatype *datatype), MPI_Type_size(MPI_Datatype datatype, int *size),
    MPI_Type_get_extent(MPI_Datatype datatype, MPI_Aint *lb, MPI_Aint *extent),
    MPI_Type_get_true_extent(MPI_Datatype datatype, MPI_Aint *true_lb, MPI_Aint *true_extent),
    MPI_Get_address(const void *location, MPI_Aint *address);
CUDALINT_EXTERN MPI_Aint MPI_Aint_add(MPI_Aint base, MPI_Aint disp), MPI_Aint_diff(MPI_Aint addr1, MPI_Aint addr2);
CUDALINT_EXTERN int MPI_Pack(const void *inbuf, int incount, MPI_Datatype datatype, void *outbuf, int outsize,
                             int *position, MPI_Comm comm),
    MPI_Unpack(const void *inbuf, int insize, int *position, void *outbuf, int outcount, MPI_Datatype datatype,
               MPI_Comm comm),
    MPI_Pack_size(int incount, MPI_Datatype datatype, MPI_Comm comm, int *size);
CUDALINT_EXTERN int MPI_Op_create(MPI_User_function *user_fn, int commute, MPI_Op *op), MPI_Op_free(MPI_Op *op),
    MPI_Reduce_local(const void *inbuf, void *inoutbuf, int count, MPI_Datatype datatype, MPI_Op op);

// Declares an operation and its twin that returns a request.
#define CUDALINT_PAIR(name, twin, ...)                                                                                 \
    CUDALINT_EXTERN int MPI_##name(__VA_ARGS__), MPI_##twin(__VA_ARGS__, MPI_Request *request)
#define CUDALINT_SEND(name, twin)                                                                                      \
    CUDALINT_PAIR(name, twin, const void *buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm);    \
    CUDALINT_EXTERN int MPI_##name##_init(const void *buf, int count, MPI_Datatype datatype, int dest, int tag,        \
                                          MPI_Comm comm, MPI_Request *request)
CUDALINT_SEND(Send, Isend);
CUDALINT_SEND(Bsend, Ibsend);
CUDALINT_SEND(Rsend, Irsend);
CUDALINT_SEND(Ssend, Issend);
#undef CUDALINT_SEND
CUDALINT_EXTERN int MPI_Recv(void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
                             MPI_Status *status),
    MPI_Irecv(void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm, MPI_Request *request),
    MPI_Recv_init(void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
                  MPI_Request *request),
    MPI_Sendrecv(const void *sendbuf, int sendcount, MPI_Datatype sendtype, int dest, int sendtag, void *recvbuf,
                 int recvcount, MPI_Datatype recvtype, int source, int recvtag, MPI_Comm comm, MPI_Status *status),
    MPI_Sendrecv_replace(void *buf, int count, MPI_Datatype datatype, int dest, int sendtag, int source, int recvtag,
                         MPI_Comm comm, MPI_Status *status),
    MPI_Mrecv(void *buf, int count, MPI_Datatype datatype, MPI_Message *message, MPI_Status *status),
    MPI_Imrecv(void *buf, int count, MPI_Datatype datatype, MPI_Message *message, MPI_Request *request),
    MPI_Buffer_attach(void *buffer, int size), MPI_Buffer_detach(void *buffer_addr, int *size);
CUDALINT_EXTERN int MPI_Probe(int source, int tag, MPI_Comm comm, MPI_Status *status),
    MPI_Iprobe(int source, int tag, MPI_Comm comm, int *flag, MPI_Status *status),
    MPI_Mprobe(int source, int tag, MPI_Comm comm, MPI_Message *message, MPI_Status *status),
    MPI_Improbe(int source, int tag, MPI_Comm comm, int *flag, MPI_Message *message, MPI_Status *status),
    MPI_Get_count(const MPI_Status *status, MPI_Datatype datatype, int *count),
    MPI_Get_elements(const MPI_Status *status, MPI_Datatype datatype, int *count),
    MPI_Test_cancelled(const MPI_Status *status, int *flag);
CUDALINT_EXTERN int MPI_Start(MPI_Request *request), MPI_Startall(int count, MPI_Request array_of_requests[]),
    MPI_Cancel(MPI_Request *request), MPI_Request_free(MPI_Request *request),
    MPI_Request_get_status(MPI_Request request, int *flag, MPI_Status *status),
    MPI_Wait(MPI_Request *request, MPI_Status *status),
    MPI_Waitall(int count, MPI_Request array_of_requests[], MPI_Status array_of_statuses[]),
    MPI_Waitany(int count, MPI_Request array_of_requests[], int *index, MPI_Status *status),
    MPI_Waitsome(int incount, MPI_Request array_of_requests[], int *outcount, int array_of_indices[],
                 MPI_Status array_of_statuses[]),
    MPI_Test(MPI_Request *request, int *flag, MPI_Status *status),
    MPI_Testall(int count, MPI_Request array_of_requests[], int *flag, MPI_Status array_of_statuses[]),
    MPI_Testany(int count, MPI_Request array_of_requests[], int *index, int *flag, MPI_Status *status),
    MPI_Testsome(int incount, MPI_Request array_of_requests[], int *outcount, int array_of_indices[],
                 MPI_Status array_of_statuses[]);

CUDALINT_PAIR(Barrier, Ibarrier, MPI_Comm comm);
CUDALINT_PAIR(Bcast, Ibcast, void *buffer, int count, MPI_Datatype datatype, int root, MPI_Comm comm);
CUDALINT_PAIR(Gather, Igather, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
              MPI_Datatype recvtype, int root, MPI_Comm comm);
CUDALINT_PAIR(Gatherv, Igatherv, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
              const int recvcounts[], const int displs[], MPI_Datatype recvtype, int root, MPI_Comm comm);
CUDALINT_PAIR(Scatter, Iscatter, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
              int recvcount, MPI_Datatype recvtype, int root, MPI_Comm comm);
CUDALINT_PAIR(Scatterv, Iscatterv, const void *sendbuf, const int sendcounts[], const int displs[],
              MPI_Datatype sendtype, void *recvbuf, int recvcount, MPI_Datatype recvtype, int root, MPI_Comm comm);
CUDALINT_PAIR(Allgather, Iallgather, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
              int recvcount, MPI_Datatype recvtype, MPI_Comm comm);
CUDALINT_PAIR(Allgatherv, Iallgatherv, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
              const int recvcounts[], const int displs[], MPI_Datatype recvtype, MPI_Comm comm);
CUDALINT_PAIR(Alltoall, Ialltoall, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
              int recvcount, MPI_Datatype recvtype, MPI_Comm comm);
CUDALINT_PAIR(Alltoallv, Ialltoallv, const void *sendbuf, const int sendcounts[], const int sdispls[],
              MPI_Datatype sendtype, void *recvbuf, const int recvcounts[], const int rdispls[], MPI_Datatype recvtype,
              MPI_Comm comm);
CUDALINT_PAIR(Alltoallw, Ialltoallw, const void *sendbuf, const int sendcounts[], const int sdispls[],
              const MPI_Datatype sendtypes[], void *recvbuf, const int recvcounts[], const int rdispls[],
              const MPI_Datatype recvtypes[], MPI_Comm comm);
CUDALINT_PAIR(Reduce, Ireduce, const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
              int root, MPI_Comm comm);
CUDALINT_PAIR(Allreduce, Iallreduce, const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
              MPI_Comm comm);
CUDALINT_PAIR(Scan, Iscan, const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
              MPI_Comm comm);
CUDALINT_PAIR(Exscan, Iexscan, const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
              MPI_Comm comm);
CUDALINT_PAIR(Reduce_scatter, Ireduce_scatter, const void *sendbuf, void *recvbuf, const int recvcounts[],
              MPI_Datatype datatype, MPI_Op op, MPI_Comm comm);
CUDALINT_PAIR(Reduce_scatter_block, Ireduce_scatter_block, const void *sendbuf, void *recvbuf, int recvcount,
              MPI_Datatype datatype, MPI_Op op, MPI_Comm comm);
CUDALINT_PAIR(Neighbor_allgather, Ineighbor_allgather, const void *sendbuf, int sendcount, MPI_Datatype sendtype,
              void *recvbuf, int recvcount, MPI_Datatype recvtype, MPI_Comm comm);
CUDALINT_PAIR(Neighbor_alltoall, Ineighbor_alltoall, const void *sendbuf, int sendcount, MPI_Datatype sendtype,
              void *recvbuf, int recvcount, MPI_Datatype recvtype, MPI_Comm comm);
CUDALINT_PAIR(Neighbor_alltoallv, Ineighbor_alltoallv, const void *sendbuf, const int sendcounts[], const int sdispls[],
              MPI_Datatype sendtype, void *recvbuf, const int recvcounts[], const int rdispls[], MPI_Datatype recvtype,
              MPI_Comm comm);

CUDALINT_PAIR(Put, Rput, const void *origin_addr, int origin_count, MPI_Datatype origin_datatype, int target_rank,
              MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Win win);
CUDALINT_PAIR(Get, Rget, void *origin_addr, int origin_count, MPI_Datatype origin_datatype, int target_rank,
              MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Win win);
CUDALINT_PAIR(Accumulate, Raccumulate, const void *origin_addr, int origin_count, MPI_Datatype origin_datatype,
              int target_rank, MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Op op,
              MPI_Win win);
CUDALINT_PAIR(Get_accumulate, Rget_accumulate, const void *origin_addr, int origin_count, MPI_Datatype origin_datatype,
              void *result_addr, int result_count, MPI_Datatype result_datatype, int target_rank, MPI_Aint target_disp,
              int target_count, MPI_Datatype target_datatype, MPI_Op op, MPI_Win win);
#undef CUDALINT_PAIR
CUDALINT_EXTERN int MPI_Fetch_and_op(const void *origin_addr, void *result_addr, MPI_Datatype datatype, int target_rank,
                                     MPI_Aint target_disp, MPI_Op op, MPI_Win win),
    MPI_Compare_and_swap(const void *origin_addr, const void *compare_addr, void *result_addr, MPI_Datatype datatype,
                         int target_rank, MPI_Aint target_disp, MPI_Win win);
CUDALINT_EXTERN int MPI_Win_create(void *base, MPI_Aint size, int disp_unit, MPI_Info info, MPI_Comm comm,
                                   MPI_Win *win),
    MPI_Win_allocate(MPI_Aint size, int disp_unit, MPI_Info info, MPI_Comm comm, void *baseptr, MPI_Win *win),
    MPI_Win_allocate_shared(MPI_Aint size, int disp_unit, MPI_Info info, MPI_Comm comm, void *baseptr, MPI_Win *win),
    MPI_Win_shared_query(MPI_Win win, int rank, MPI_Aint *size, int *disp_unit, void *baseptr),
    MPI_Win_create_dynamic(MPI_Info info, MPI_Comm comm, MPI_Win *win),
    MPI_Win_attach(MPI_Win win, void *base, MPI_Aint size), MPI_Win_detach(MPI_Win win, const void *base),
    MPI_Win_free(MPI_Win *win);
CUDALINT_EXTERN int MPI_Win_fence(int assert, MPI_Win win),
    MPI_Win_lock(int lock_type, int rank, int assert, MPI_Win win), MPI_Win_unlock(int rank, MPI_Win win),
    MPI_Win_lock_all(int assert, MPI_Win win), MPI_Win_unlock_all(MPI_Win win), MPI_Win_flush(int rank, MPI_Win win),
    MPI_Win_flush_all(MPI_Win win), MPI_Win_flush_local(int rank, MPI_Win win), MPI_Win_flush_local_all(MPI_Win win),
    MPI_Win_sync(MPI_Win win), MPI_Win_post(MPI_Group group, int assert, MPI_Win win),
    MPI_Win_start(MPI_Group group, int assert, MPI_Win win), MPI_Win_complete(MPI_Win win), MPI_Win_wait(MPI_Win win),
    MPI_Win_test(MPI_Win win, int *flag);

CUDALINT_EXTERN int MPI_File_open(MPI_Comm comm, const char *filename, int amode, MPI_Info info, MPI_File *fh),
    MPI_File_close(MPI_File *fh), MPI_File_delete(const char *filename, MPI_Info info), MPI_File_sync(MPI_File fh),
    MPI_File_get_size(MPI_File fh, MPI_Offset *size), MPI_File_set_size(MPI_File fh, MPI_Offset size),
    MPI_File_preallocate(MPI_File fh, MPI_Offset size),
    MPI_File_set_view(MPI_File fh, MPI_Offset disp, MPI_Datatype etype, MPI_Datatype filetype, const char *datarep,
                      MPI_Info info),
    MPI_File_seek(MPI_File fh, MPI_Offset offset, int whence), MPI_File_get_position(MPI_File fh, MPI_Offset *offset),
    MPI_File_set_errhandler(MPI_File file, MPI_Errhandler errhandler);
#define CUDALINT_ACCESS(name, ...)                                                                                     \
    CUDALINT_EXTERN int MPI_File_##name(__VA_ARGS__, MPI_Status *status),                                              \
        MPI_File_##name##_all(__VA_ARGS__, MPI_Status *status), MPI_File_i##name(__VA_ARGS__, MPI_Request *request),   \
        MPI_File_i##name##_all(__VA_ARGS__, MPI_Request *request)
CUDALINT_ACCESS(read, MPI_File fh, void *buf, int count, MPI_Datatype datatype);
CUDALINT_ACCESS(write, MPI_File fh, const void *buf, int count, MPI_Datatype datatype);
CUDALINT_ACCESS(read_at, MPI_File fh, MPI_Offset offset, void *buf, int count, MPI_Datatype datatype);
CUDALINT_ACCESS(write_at, MPI_File fh, MPI_Offset offset, const void *buf, int count, MPI_Datatype datatype);
#undef CUDALINT_ACCESS
CUDALINT_EXTERN int MPI_File_read_shared(MPI_File fh, void *buf, int count, MPI_Datatype datatype, MPI_Status *status),
    MPI_File_write_shared(MPI_File fh, const void *buf, int count, MPI_Datatype datatype, MPI_Status *status),
    MPI_File_read_ordered(MPI_File fh, void *buf, int count, MPI_Datatype datatype, MPI_Status *status),
    MPI_File_write_ordered(MPI_File fh, const void *buf, int count, MPI_Datatype datatype, MPI_Status *status);
