//! Many runs at once: metrics, sweeps, comparisons and fits.
