"""The files that hold messages. Each can list its messages, and copy itself with some of their bytes replaced."""

import shutil
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from mcap import records
from mcap.stream_reader import StreamReader
from mcap.writer import Writer as McapWriter
from rosbags.rosbag1 import Reader, Writer

from unghost.errors import InputError

COMPRESSIONS = {b"compression=bz2": Writer.CompressionFormat.BZ2, b"compression=lz4": Writer.CompressionFormat.LZ4}
FIRST_CHUNK_BYTES = 8192


class Message(NamedTuple):
    topic: str
    kind: str  # as package/Name
    encoding: str
    data: bytes


# One result for each message, in order. It may read a little way ahead.
Change = Callable[[Iterator[Message]], Iterator[bytes]]


def storage_files(bag: Path) -> list[Path]:
    """A ROS 2 bag is a folder of them."""
    if not bag.is_dir():
        if not bag.stat().st_size:
            raise InputError("the file is empty.")
        return [bag]
    if (
        any(bag.glob("*.zstd"))
        or "compression_mode: message" in (bag / "metadata.yaml").read_text(errors="replace").lower()
    ):
        raise InputError("this bag is compressed by file or by message. Decompress it with `ros2 bag convert`.")
    files = sorted(
        (path for path in bag.iterdir() if path.suffix.lower() in (".mcap", ".db3")),
        key=lambda path: (len(path.name), path.name),
    )
    if not files:
        raise InputError("this bag's folder holds no .mcap or .db3 file.")
    return files


def messages(bag: Path) -> Iterator[Message]:
    for path in storage_files(bag):
        yield from (message for _, message in FORMATS[path.suffix.lower()][0](path) if message)


def copy(source: Path, target: Path, change: Change) -> None:
    read, write = FORMATS[source.suffix.lower()]
    waiting: deque[tuple[Any, Message | None]] = deque()

    def noted() -> Iterator[Message]:
        for entry in read(source):
            waiting.append(entry)
            yield from filter(None, entry[1:])

    def changed() -> Iterator[tuple[Any, bytes | None]]:
        for data in change(noted()):
            while (entry := waiting.popleft())[1] is None:
                yield entry[0], None
            yield entry[0], data
        yield from ((record, None) for record, _ in waiting)

    write(source, target, changed())


def _kind(name: str) -> str:
    return name.replace("/msg/", "/")


def _read_bag(path: Path) -> Iterator[tuple[Any, Message | None]]:
    with Reader(path) as reader:
        yield from (((connection, None), None) for connection in reader.connections)
        for connection, time, data in reader.messages():
            yield (connection, time), Message(connection.topic, _kind(connection.msgtype), "ros1", data)


def _write_bag(source: Path, target: Path, entries: Iterator[tuple[Any, bytes | None]]) -> None:
    writer, known = Writer(target), {}
    with source.open("rb") as file:
        start = file.read(FIRST_CHUNK_BYTES)
    for compression in (compression for mark, compression in COMPRESSIONS.items() if mark in start):
        writer.set_compression(compression)
    with writer:
        for (old, time), data in entries:
            key = old.topic, old.msgtype, old.msgdef.data, old.digest, old.ext
            if key not in known:
                known[key] = writer.add_connection(
                    old.topic, old.msgtype, msgdef=old.msgdef.data, md5sum=old.digest, **old.ext._asdict()
                )
            if data is not None:
                writer.write(known[key], time, data)


def _read_mcap(path: Path) -> Iterator[tuple[Any, Message | None]]:
    schemas, channels = {0: ""}, {}
    with path.open("rb") as file:
        for record in StreamReader(file, validate_crcs=True).records:
            if isinstance(record, records.Schema):
                schemas[record.id] = _kind(record.name)
            elif isinstance(record, records.Channel):
                channels[record.id] = record.topic, schemas[record.schema_id], record.message_encoding
            yield (
                record,
                Message(*channels[record.channel_id], record.data) if isinstance(record, records.Message) else None,
            )


def _write_mcap(source: Path, target: Path, entries: Iterator[tuple[Any, bytes | None]]) -> None:
    schemas, channels = {0: 0}, dict[int, int]()
    with target.open("wb") as file:
        writer = McapWriter(file)
        for record, data in entries:
            match record:
                case records.Header():
                    writer.start(record.profile, record.library)
                case records.Schema() if record.id not in schemas:
                    schemas[record.id] = writer.register_schema(record.name, record.encoding, record.data)
                case records.Channel() if record.id not in channels:
                    channels[record.id] = writer.register_channel(
                        record.topic, record.message_encoding, schemas[record.schema_id], record.metadata
                    )
                case records.Message() if data is not None:
                    writer.add_message(
                        channels[record.channel_id], record.log_time, data, record.publish_time, record.sequence
                    )
                case records.Attachment():
                    writer.add_attachment(
                        record.create_time, record.log_time, record.name, record.media_type, record.data
                    )
                case records.Metadata():
                    writer.add_metadata(record.name, record.metadata)
        writer.finish()  # type: ignore[no-untyped-call]


def _database(path: Path) -> closing[sqlite3.Connection]:
    """Opened so that SQLite writes nothing beside the input, unless a recording left a log there that must be read."""
    logged = path.with_name(path.name + "-wal").exists()
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?{'mode=ro' if logged else 'immutable=1'}", uri=True))


def _read_db3(path: Path) -> Iterator[tuple[Any, Message | None]]:
    with _database(path) as database:
        topics = {
            number: (name, _kind(kind), encoding)
            for number, name, kind, encoding in database.execute(
                "SELECT id, name, type, serialization_format FROM topics"
            )
        }
        for number, topic, data in database.execute("SELECT id, topic_id, data FROM messages ORDER BY id"):
            yield (number, data), Message(*topics[topic], data)


def _write_db3(source: Path, target: Path, entries: Iterator[tuple[Any, bytes | None]]) -> None:
    try:
        with _database(source) as original, closing(sqlite3.connect(target)) as database:
            original.backup(database)
            database.execute("PRAGMA journal_mode = OFF")  # It is a draft until it is whole.
            database.executemany(
                "UPDATE messages SET data = ? WHERE id = ?",
                ((new, number) for (number, old), new in entries if new is not old),
            )
            database.commit()
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from error


def copy_others(bag: Path, target: Path) -> None:
    """The metadata of a ROS 2 bag holds no sizes, so it stays true."""
    stored = {path.name + end for path in storage_files(bag) for end in ("", "-wal", "-shm")}
    shutil.copytree(bag, target, ignore=lambda *_: stored, copy_function=shutil.copyfile, dirs_exist_ok=True)
    target.chmod(target.stat().st_mode | 0o700)


FORMATS = {".bag": (_read_bag, _write_bag), ".mcap": (_read_mcap, _write_mcap), ".db3": (_read_db3, _write_db3)}
