import numpy as np

cimport cython
cimport numpy as cnp
from cython.parallel cimport prange
from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

cdef extern from "malloc.h":
    size_t malloc_usable_size(void*)

cdef extern from "unistd.h" nogil:
    int usleep(unsigned int)


def roughness(double[::1] xs):
    cdef double total = 0
    for i in range(1, xs.shape[0]):
        total += xs[i] - xs[i - 1]
    return total


def energy(cnp.float64_t[::1] xs):
    cdef Py_ssize_t i
    cdef double total = 0
    for i in range(xs.shape[0]):
        x = xs[i]
        total += x * x
    return total


def roots(double[::1] xs):
    cdef Py_ssize_t i
    cdef double total = 0
    for i in range(xs.shape[0]):
        total += np.sqrt(xs[i]) * np.pi
    return total


def trace(cnp.ndarray[double, ndim=2] m):
    cdef Py_ssize_t i
    cdef double total = 0
    for i in range(m.shape[0]):
        total += m[i][i]
    return total


def has_room(size_t n):
    cdef double* cells = <double*>malloc(n * sizeof(float))
    fits = malloc_usable_size(cells) >= n * sizeof(double)
    free(cells)
    return fits


def cleared(int[::1] votes):
    memset(&votes[0], 0, votes.shape[0])
    return np.count_nonzero(votes)


def cell_count(int rows, int cols):
    cdef int64_t count = rows * cols
    return count


@cython.boundscheck(False)
@cython.wraparound(False)
def before_first(double[::1] xs):
    cdef Py_ssize_t i
    for i in range(xs.shape[0]):
        return xs[i - 1]


@cython.boundscheck(False)
def own_values_kept():
    cdef int i, kept = 0
    cdef int scratch[1]
    for i in prange(2, nogil=True, num_threads=2, schedule="static"):
        scratch[0] = i
        usleep(300000)
        kept += scratch[0] == i
    return kept
