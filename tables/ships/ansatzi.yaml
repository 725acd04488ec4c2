[Asymptote, Base Case, Boundary Value, Closed Form, Conjecture, Constant Term, Control Group, Convergence,
 Corollary, Counterexample, Degree of Freedom, Educated Guess, Elegant Proof, Empty Set, Error Bar,
 First Approximation, Fixed Point, Further Reading, General Solution, Golden Section, Induction, Invariant,
 Least Squares, Lemma, Limit Point, Local Minimum, Margin Note, Null Result, Open Problem, Outlier,
 Prime Factor, Random Walk, Recursion, Saddle Point, Sample Size, Second Edition, Significant Figure,
 Special Case, Standard Deviation, Steady State, Strange Attractor, Thesis, Trivial Case, Upper Bound,
 Working Hypothesis]
