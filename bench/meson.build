executable('floor', 'floor.c', dependencies: adwaita, build_by_default: false)
shared_module('probe', 'probe.c', dependencies: adwaita[0], build_by_default: false)
