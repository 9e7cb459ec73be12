# cython: boundscheck=False, wraparound=False
from cython.parallel cimport prange


cdef inline void advance(double* position, double velocity) nogil:
    position[0] += 0.01 * velocity


def simulate(double[::1] positions, double[::1] velocities, int steps, int threads):
    cdef Py_ssize_t i
    for _ in range(steps):
        for i in prange(positions.shape[0], nogil=True, num_threads=threads):
            advance(&positions[i], velocities[i])
