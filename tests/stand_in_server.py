"""An HTTP server on 127.0.0.1 that records requests and misbehaves on demand."""

import json
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

ERROR_PAGE = "<html><title>Error 502 (Server Error)</title><body>That's an error.</body></html>"


@dataclass
class Request:
    path: str  # with the query
    headers: dict  # names in lower case
    body: dict  # the query, and the JSON or form
    time: float = field(default_factory=time.monotonic)


@dataclass
class Reply:
    status: int = 200
    body: object = ""  # text is sent as HTML, anything else as JSON
    headers: dict = field(default_factory=dict)


STALL = Reply(0)  # no answer until the server closes
HANG_UP = Reply(-1)
DRIP = Reply(-2)  # a space now and then, until the client hangs up


class StandIn:
    """A context manager. Subclasses define `respond(request) -> Reply`.

    The next requests get the Replies in `faults`, where None lets one through.
    """

    def __init__(self, latency=0.0):
        self.latency = latency
        self.faults = deque()
        self.requests = []
        self.most_at_once = 0
        self.hung_up = threading.Event()  # by a client that got DRIP
        self._at_once = 0
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def handle(self, request):
        with self._lock:
            self.requests.append(request)
            fault = self.faults.popleft() if self.faults else None
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            time.sleep(self.latency)
            reply = HANG_UP if self._closed.is_set() else fault or self.respond(request)
            if reply is STALL:
                self._closed.wait()
            return reply
        finally:
            with self._lock:
                self._at_once -= 1


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, *_):
        """A client that has timed out or was killed is no fault of the test."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        body = dict(parse_qsl(urlsplit(self.path).query))
        body |= json.loads(sent) if is_json else dict(parse_qsl(sent))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.stand_in.handle(Request(self.path, headers, body))
        if reply is DRIP:
            self.drip()
        if reply is STALL or reply is HANG_UP:
            self.close_connection = True
            return
        is_text = isinstance(reply.body, str)
        data = (reply.body if is_text else json.dumps(reply.body)).encode()
        kind = "text/html; charset=utf-8" if is_text else "application/json"
        self.send_response(reply.status)
        for name, value in {"Content-Type": kind, **reply.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def drip(self):
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        try:
            while True:
                self.wfile.write(b"1\r\n \r\n")
                time.sleep(0.02)
        finally:
            self.server.stand_in.hung_up.set()

    def log_message(self, *_):
        pass
