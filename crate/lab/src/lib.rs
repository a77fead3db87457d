//! The playthrough that the page, the command line and the tests all drive.
