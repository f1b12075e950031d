// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_BLAS_SEAT_HPP
#define BGL_WCGCN_SRC_RUNTIME_BLAS_SEAT_HPP

#include <new>

namespace bgl_wcgcn::detail {

/// Leave for this thread to call OpenBLAS, whose calls then run on this thread alone. A thread
/// that has a seat may take another, at no cost.
///
/// OpenBLAS promises less than a threaded caller needs (driver/others/memory.c, common_thread.h):
/// - Its sums depend on its thread count. The OpenMP build takes that from the calling thread, and
///   the pthreads build from the process, which is held to 1 while any seat is taken.
/// - Each running call takes a buffer from a table of fixed size, which the serial build does not
///   lock. So the seats are counted.
/// - If it cannot map a buffer, it tries for ever. Under a cap, they are mapped beforehand.
class blas_seat {
public:
    /// Waits for a seat. Throws `memory_error` if there is no room for even one buffer.
    blas_seat();

    /// Takes one only if it is free.
    explicit blas_seat(std::nothrow_t);

    ~blas_seat();
    blas_seat(const blas_seat&) = delete;
    blas_seat& operator=(const blas_seat&) = delete;

    /// Whether this thread has one.
    static bool is_held();

    /// Gives up this thread's seat, if it has one, while the caller's own code runs.
    class vacancy {
    public:
        vacancy();
        ~vacancy();
        vacancy(const vacancy&) = delete;
        vacancy& operator=(const vacancy&) = delete;

    private:
        bool was_held_;
    };

private:
    bool is_outermost_;
};

} // namespace bgl_wcgcn::detail

#endif
