# One instance of each hazard that misbehaves on every run. cython-hazards.test.js runs them before and after the fixes.
import gc

import numpy as np

cimport cython
from cython.parallel cimport prange


cdef class Scale:
    cdef double root(self, double x) nogil:
        if x < 0:
            raise ValueError("negative")
        return x - 1

def scaled(double x):
    cdef Scale scale = Scale()
    with nogil:
        x = scale.root(x)
    return x


cdef int take(int n) noexcept:
    if n < 0:
        raise ValueError("negative")
    return n

def taken(int n):
    return take(n)


cdef void store(int* out, int value) noexcept nogil:
    out[0] = value

cdef size_t address(int* pointer) noexcept nogil:
    return <size_t>pointer

def scratch_copies():
    cdef int i, scratch
    cdef size_t places[2]
    for i in prange(2, nogil=True, num_threads=2, schedule="static"):
        store(&scratch, i)
        places[i] = address(&scratch)
    return len({places[0], places[1]})


cdef const char* to_c(str text):
    encoded = text.encode()
    return encoded

def round_trip(str text):
    cdef const char* pointer = to_c(text)
    others = [bytes([122]) * len(text) for _ in range(100)]
    return (<bytes>pointer) == text.encode()


@cython.cdivision(True)
def rate(int hits, int tries):
    cdef double result = hits / tries
    return result


@cython.boundscheck(False)
@cython.wraparound(False)
def last(double[::1] values):
    return values[-1]


cdef double add_up(double* values, Py_ssize_t n) noexcept:
    cdef double total = 0
    cdef Py_ssize_t i
    for i in range(n):
        total += values[i]
    return total

def total(double[:] values):
    return add_up(&values[0], values.shape[0])


cdef int position(list items, wanted) except -1:
    if wanted in items:
        return items.index(wanted)
    return -1

def find(list items, wanted):
    return position(items, wanted)


@cython.boundscheck(False)
@cython.wraparound(False)
@cython.cdivision(True)
def previous(double[::1] ring):
    cdef Py_ssize_t i, n = ring.shape[0]
    for i in range(n):
        return ring[(i - 1) % n]


cdef class Reader:
    cdef __decode(self):
        return "plain"

    def read(self):
        return self.__decode()

cdef class ZipReader(Reader):
    cdef __decode(self):
        return "zip"


released = []

cdef class Lease:
    cdef public object release, owner

    def __dealloc__(self):
        self.release(1)

def release_in_cycle():
    lease = Lease()
    lease.release = released.append
    lease.owner = [lease]
    del lease
    gc.collect()
    return released


cdef int frees = 0

cdef void count_free(int* cells) noexcept:
    global frees
    frees += 1

cdef class Slice:
    cdef object owner
    cdef int* cells

    def __dealloc__(self):
        if self.owner is None:
            count_free(self.cells)


def borrowed_in_cycle():
    cdef Slice part = Slice()
    part.owner = [part]
    part = None
    gc.collect()
    return frees


def drag(double speed, double exponent):
    cdef double force = 0.5 * speed ** exponent
    return force


cdef class Length:
    def __mul__(left, right):
        return right if isinstance(left, Length) else left


cdef class Node:
    cdef int size(self):
        return 1

def size_of(Node node):
    return node.size()


def missing():
    return np.NaN


def bins(n):
    cdef int[::1] counts = np.zeros(n)
    return counts.shape[0]


def head(double[::1] values):
    return values[0]


@cython.boundscheck(False)
def last_rise(double[::1] xs):
    cdef Py_ssize_t i
    cdef double rise = 0
    for i in range(xs.shape[0]):
        rise = xs[i + 1] - xs[i]
    return rise
