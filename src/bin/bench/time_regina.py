"""Times Regina on closed diagrams, one a line as `signs | Gauss code`: simplify, Jones and Alexander.

Prints its version, then for each diagram the best of five times in nanoseconds and the determinant.
Building the link is left out of the time.
"""

import sys
import time

import regina

print(regina.versionString())
for line in sys.stdin.read().splitlines():
    signs, passes = ([int(word) for word in half.split()] for half in line.split("|"))
    times = []
    for _ in range(5):
        link = regina.Link.fromData(signs, passes) if signs else regina.Link(1)
        started = time.perf_counter_ns()
        link.simplify()
        link.jones()
        alexander = link.alexander()
        times.append(time.perf_counter_ns() - started)
    terms = (int(str(alexander[power])) * (-1) ** power for power in range(alexander.degree() + 1))
    print(min(times), abs(sum(terms)))
