"""Enough of the Hugging Face Hub, on 127.0.0.1, to serve the real clients."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

TOKEN = "hf_standin"
REPO = r"(?P<repo>[^/]+/[^/]+)"
API = rf"/api/datasets/{REPO}"
REVISION = r"(?P<revision>[^/]+)"
ROUTES = [
    ("POST", "/api/repos/create", "create"),
    ("POST", "/api/validate-yaml", "validate"),
    ("POST", f"{API}/preupload/{REVISION}", "preupload"),
    ("POST", rf"/datasets/{REPO}\.git/info/lfs/objects/batch", "batch"),
    ("PUT", r"/lfs/(?P<oid>\w+)", "upload"),
    ("POST", f"{API}/commit/main", "commit"),
    ("POST", f"{API}/tag/{REVISION}", "tag"),
    ("POST", f"{API}/paths-info/{REVISION}", "paths_info"),
    ("GET", f"{API}/refs", "refs"),
    ("GET", f"{API}(/revision/{REVISION})?", "info"),
    ("GET", f"{API}/tree/{REVISION}(/(?P<path>.*))?", "tree"),
    ("GET|HEAD", f"/datasets/{REPO}/resolve/{REVISION}/(?P<path>.+)", "resolve"),
]
WRITES = {"create", "preupload", "batch", "commit", "tag"}


class Request(NamedTuple):
    method: str
    url: str
    headers: dict
    body: bytes


class Reply(NamedTuple):
    body: object
    status: int = 200
    headers: dict = {}  # noqa: RUF012


class Refusal(Exception):
    def __init__(self, status, code, headers=()):
        headers = {"X-Error-Code": code, "X-Error-Message": code, **dict(headers)}
        self.reply = Reply({"error": code}, status, headers)


class Commit(NamedTuple):
    message: str
    files: dict


@dataclass
class Repo:
    private: bool
    commits: dict = field(default_factory=dict)  # by id, oldest first
    tags: dict = field(default_factory=dict)

    def add(self, message, files):
        oid = hashlib.sha1(repr((list(self.commits), message, files)).encode()).hexdigest()
        self.commits[oid] = Commit(message, files)
        return oid

    def oid(self, revision=None):
        if revision in (None, "main"):
            return list(self.commits)[-1]
        if revision not in self.tags and revision not in self.commits:
            raise Refusal(404, "RevisionNotFound")
        return self.tags.get(revision, revision)

    def files(self, revision=None):
        return self.commits[self.oid(revision)].files


def is_large(path):
    return path.endswith(".parquet")


def file_id(path, data):
    if is_large(path):
        return hashlib.sha256(data).hexdigest()
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()


def entries(files):
    folders = {path[: slash.start()] for path in files for slash in re.finditer("/", path)}
    return [{"type": "directory", "path": path, "oid": "0" * 40} for path in sorted(folders)] + [
        {"type": "file", "path": path, "size": len(data), "oid": file_id(path, data)}
        for path, data in files.items()
    ]


class StandInHub:
    """`intercept(request)` may stand in for `serve`; a reply of None drops the connection."""

    def __init__(self):
        self.reset()
        self.lock = threading.Lock()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.hub = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def reset(self):
        self.repos, self.objects, self.requests = {}, {}, []
        self.intercept = self.serve

    def environment(self, home):
        """What keeps the Hub's clients on loopback, if it is set before they are imported."""
        return {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(home),
            "HF_TOKEN": TOKEN,
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "HF_HUB_DISABLE_UPDATE_CHECK": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        }

    def serve(self, request):
        for methods, pattern, name in ROUTES:
            match = re.fullmatch(pattern, urlsplit(request.url).path)
            if match and request.method in methods.split("|"):
                named = {key: unquote(value) for key, value in match.groupdict().items() if value}
                try:
                    with self.lock:
                        return self._route(name, request, named)
                except Refusal as refusal:
                    return refusal.reply
        return Refusal(404, "NoSuchRoute").reply

    def _route(self, name, request, named):
        known = request.headers.get("authorization") == f"Bearer {TOKEN}"
        if name in WRITES and not known:
            raise Refusal(401, "Invalid credentials in Authorization header")
        if "repo" in named:
            named["repo"] = self.repos.get(named["repo"])
            if not named["repo"] or (named["repo"].private and not known):
                raise Refusal(404 if known else 401, "RepoNotFound")
        return getattr(self, f"_{name}")(request, **named)

    def _create(self, request):
        asked = json.loads(request.body)
        name = f"{asked['organization']}/{asked['name']}"
        status = 409 if name in self.repos else 200
        if status == 200:
            self.repos[name] = Repo(asked.get("private") or asked.get("visibility") == "private")
            self.repos[name].add("initial commit", {".gitattributes": b"*.parquet filter=lfs\n"})
        return Reply({"url": f"{self.url}/datasets/{name}"}, status)

    def _validate(self, request):
        return Reply({})

    def _preupload(self, request, repo, revision):
        stored = repo.files(revision)
        modes = [
            {
                "path": path,
                "uploadMode": "lfs" if is_large(path) else "regular",
                "shouldIgnore": False,
                "oid": file_id(path, stored[path]) if path in stored else None,
            }
            for path in (file["path"] for file in json.loads(request.body)["files"])
        ]
        return Reply({"files": modes})

    def _batch(self, request, repo):
        objects = json.loads(request.body)["objects"]
        for entry in objects:
            if entry["oid"] not in self.objects:
                entry["actions"] = {"upload": {"href": f"{self.url}/lfs/{entry['oid']}"}}
        return Reply({"objects": objects})

    def _upload(self, request, oid):
        if hashlib.sha256(request.body).hexdigest() != oid:
            raise Refusal(400, "BadChecksum")
        self.objects[oid] = request.body
        return Reply({})

    def _commit(self, request, repo):
        header, *operations = map(json.loads, request.body.splitlines())
        header = header["value"]
        if header.get("parentCommit", repo.oid()) != repo.oid():
            raise Refusal(412, "A commit has happened since")
        files = dict(repo.files())
        for operation in operations:
            value = operation["value"]
            if operation["key"] == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif operation["key"] == "lfsFile":
                files[value["path"]] = self.objects[value["oid"]]
            elif files.pop(value["path"], None) is None:
                raise Refusal(404, "EntryNotFound")
        oid = repo.add(f"{header['summary']}\n\n{header['description']}", files)
        return Reply({"commitOid": oid, "commitUrl": f"{self.url}/datasets/a/b/commit/{oid}"})

    def _tag(self, request, repo, revision):
        tag = json.loads(request.body)["tag"]
        if tag in repo.tags:
            raise Refusal(409, "Tag reference exists already")
        repo.tags[tag] = repo.oid(revision)
        return Reply({})

    def _refs(self, request, repo):
        def refs(kind, targets):
            return [
                {"name": name, "ref": f"refs/{kind}/{name}", "targetCommit": oid}
                for name, oid in targets.items()
            ]

        branches = refs("heads", {"main": repo.oid()})
        return Reply({"branches": branches, "converts": [], "tags": refs("tags", repo.tags)})

    def _info(self, request, repo, revision=None):
        name = next(name for name, other in self.repos.items() if other is repo)
        siblings = [{"rfilename": path} for path in repo.files(revision)]
        oid = repo.oid(revision)
        return Reply({"id": name, "sha": oid, "private": repo.private, "siblings": siblings})

    def _paths_info(self, request, repo, revision):
        paths = parse_qs(request.body.decode())["paths"]
        return Reply([entry for entry in entries(repo.files(revision)) if entry["path"] in paths])

    def _tree(self, request, repo, revision, path=""):
        depth = ".+" if "recursive=true" in request.url.lower() else "[^/]+"
        below = re.compile(re.escape(f"{path}/" if path else "") + depth)
        found = [entry for entry in entries(repo.files(revision)) if below.fullmatch(entry["path"])]
        if not found:
            raise Refusal(404, "EntryNotFound")
        return Reply(found)

    def _resolve(self, request, repo, revision, path):
        headers = {"X-Repo-Commit": repo.oid(revision)}
        data = repo.files(revision).get(path)
        if data is None:
            raise Refusal(404, "EntryNotFound", headers)
        headers["ETag"] = f'"{file_id(path, data)}"'
        if span := re.fullmatch(r"bytes=(\d+)-(\d*)", request.headers.get("range", "")):
            start, last = int(span[1]), min(int(span[2] or len(data)), len(data) - 1)
            headers["Content-Range"] = f"bytes {start}-{last}/{len(data)}"
            return Reply(data[start : last + 1], 206, headers)
        return Reply(data, 200, headers)


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        request = Request(self.command, self.path, headers, body)
        self.server.hub.requests.append(request)
        reply = self.server.hub.intercept(request)
        if reply is None:
            return
        data = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in {**reply.headers, "Content-Length": len(data)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    do_GET = do_HEAD = do_POST = do_PUT = respond

    def log_message(self, *args):
        pass
