"""A TCP proxy in front of Redis, which can break or hold up what passes through it."""

import asyncio
from contextlib import suppress


class Proxy:
    def __init__(self, port):
        self._port = port
        self._writers, self._relays = set(), set()
        self._trap, self._flowing = None, asyncio.Event()
        self._flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error):
        self._server.close()
        self.drop()
        self.resume()
        await asyncio.gather(*self._relays)

    def drop(self):
        """Break every connection."""
        for writer in self._writers:
            writer.transport.abort()

    def stall(self):
        """Hold all bytes. They go on later, even if their sender has given up."""
        self._flowing.clear()

    def resume(self):
        self._flowing.set()

    def lose_answer(self, to):
        """Pass on the next request that holds these bytes, and hang up on its sender."""
        self._trap = to

    async def _relay(self, from_client, to_client):
        self._relays.add(asyncio.current_task())
        writers = {to_client}
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            writers.add(to_server)
            self._writers |= writers
            await asyncio.gather(
                self._pump(from_client, to_server, sender=to_client),
                self._pump(from_server, to_client),
            )
        to_client.close()
        self._writers -= writers
        self._relays.remove(asyncio.current_task())

    async def _pump(self, reader, writer, sender=None):
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                await self._flowing.wait()
                if writer.is_closing():
                    break
                writer.write(data)
                if sender and self._trap and self._trap in data:
                    self._trap = None
                    sender.transport.abort()
        writer.close()
