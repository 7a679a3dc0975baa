"""A poor link between two network namespaces, for kernels with or without netem. Node cannot open a TUN device.

Makes the devices `near` and `far`, prints a line, and carries packets between them until its input ends.
Each line of input sets the conditions, as in {"loss": 0.02, "delayMs": 50, "udp": true}. They hold each way.
"""
import collections, fcntl, json, os, random, select, struct, time

TUNSETIFF, BARE_TUN, UDP = 0x400454CA, 0x1001, 17


def device(name):
    handle = os.open('/dev/net/tun', os.O_RDWR)
    fcntl.ioctl(handle, TUNSETIFF, struct.pack('16sH22x', name, BARE_TUN))
    return handle


near, far = device(b'near'), device(b'far')
print('ready', flush=True)
conditions = {'loss': 0, 'delayMs': 0, 'udp': True}
on_the_way = collections.deque()
while True:
    wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
    for source in select.select([0, near, far], [], [], wait)[0]:
        data = os.read(source, 65536)
        if source == 0:
            if not data:
                raise SystemExit
            conditions = json.loads(data.splitlines()[-1])
        elif random.random() >= conditions['loss'] and (conditions['udp'] or data[9] != UDP):
            due = time.monotonic() + conditions['delayMs'] / 1000
            on_the_way.append((due, far if source == near else near, data))
    while on_the_way and on_the_way[0][0] <= time.monotonic():
        _, target, data = on_the_way.popleft()
        try:
            os.write(target, data)
        except OSError:
            pass  # The other device is not up yet.
