"""The running application: the current scene, its chrome, settings, jobs and faults."""
