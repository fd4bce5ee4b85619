"""Finding a checkpoint, in a folder or on the Hub, and downloading only the files that an export reads."""

import errno
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from zoo.common.base.errors import Refused, ZooError, refuse_without
from zoo.common.base.files import read_json_object, user_path
from zoo.common.checkpoint.formats import MLX_ADAPTER, why_no_tokenizer, why_not_mlx, why_other_weights

PUBLIC_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
TEMPLATE_FILES = ("chat_template.jinja", "chat_template.json")  # a multimodal model's processor saves the second
TOKENIZER_FILES = (
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    *TEMPLATE_FILES,
    "generation_config.json",
)
# What transformers builds a tokenizer from when there is no tokenizer.json.
VOCABULARY_FILES = ("tokenizer.model", "vocab.json", "merges.txt", "vocab.txt", "sentencepiece.bpe.model")
# In order of preference.
WEIGHT_ENTRIES = (
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
)
ADAPTER_CONFIG, ADAPTER_WEIGHTS = "adapter_config.json", ("adapter_model.safetensors", "adapter_model.bin")


class OnlyAdapter(Refused):
    pass


@dataclass(frozen=True)
class Source:
    name: str  # the Hub id, or the folder's own name
    folder: Path
    listing: frozenset[str]  # its files, downloaded or not
    revision: str | None = None  # the commit, for a checkpoint from the Hub
    chosen: str | None = None  # the file, where one was named and not its folder
    config: str = "config.json"
    offline: str | None = None  # why the Hub was not reached, so that `listing` is only what was downloaded before
    adapter: "Source | None" = None
    reference: str | None = None  # the branch, tag or commit that was asked for
    headless: bool = False  # a decoder is read for its last hidden state, and not for the next token

    @property
    def config_file(self) -> Path:
        return self.folder / self.config

    @property
    def is_adapter(self) -> bool:
        return self.config == ADAPTER_CONFIG

    def has_tokenizer(self) -> bool:
        return bool({"tokenizer.json", *VOCABULARY_FILES} & self.tokenizer_files().keys())

    @property
    def path(self) -> Path:
        """What would find it again on this disk."""
        return self.folder / (self.chosen or self.config)

    def lacking(self, message: str) -> Refused:
        return Refused(f"{self.offline} Only a part of it was downloaded before." if self.offline else message)

    def lacking_tokenizer(self) -> Refused:
        return self.lacking(why_no_tokenizer(self.name, self.listing))

    def fetch(self, names: Sequence[str]) -> None:
        absent = [name for name in names if name in self.listing and not (self.folder / name).exists()]
        if self.revision and absent:
            from huggingface_hub import hf_hub_download

            with _explained(self.name, self.revision):
                for name in absent:
                    hf_hub_download(self.name, name, revision=self.revision)

    def tokenizer_files(self) -> dict[str, "Source"]:
        """Each with the source that has it. An adapter's win, and its tokenizer is never mixed with the base's."""
        names = TOKENIZER_FILES if "tokenizer.json" in self.listing else TOKENIZER_FILES + VOCABULARY_FILES
        own = {name: self for name in names if name in self.listing}
        if self.adapter is None:
            return own
        if self.adapter.has_tokenizer():
            own = {name: self for name in own if name in ("generation_config.json", *TEMPLATE_FILES)}
        if self.adapter.has_template():  # the base's, in another file, could win over it
            own = {name: self for name in own if name not in TEMPLATE_FILES}
        return own | self.adapter.tokenizer_files()

    def has_template(self) -> bool:
        if self.listing.intersection(TEMPLATE_FILES):
            return True
        self.fetch([settings := "tokenizer_config.json"])
        return settings in self.listing and bool(read_json_object(self.folder / settings).get("chat_template"))

    def weight_files(self) -> list[str]:
        if self.chosen:
            raise Refused(
                f"{self.folder / self.chosen} is a file. Give the folder that holds config.json and the weights."
            )
        if self.listing.intersection(ADAPTER_WEIGHTS) and not self.adapter:
            raise Refused(
                f"{self.name} holds a LoRA adapter, which an export of the weights beside it would leave out. Name it "
                "with --adapter too; or, if it is merged already, move the adapter's files away."
            )
        if MLX_ADAPTER in self.listing:
            raise Refused(why_not_mlx(self.name))
        # As in transformers, the config may name the file.
        named = read_json_object(self.config_file).get("transformers_weights")
        if named is not None and str(named) not in self.listing:
            raise self.lacking(f"{self.config_file} has its transformers_weights in {named!r}, which is not beside it.")
        entry = str(named) if named else next((name for name in WEIGHT_ENTRIES if name in self.listing), None)
        if entry is None:
            raise self.lacking(_why_no_weights(self.name, self.listing))
        return self.files_of(entry)

    def files_of(self, entry: str) -> list[str]:
        """The file of weights itself, or the shards that an index lists."""
        if not entry.endswith(".json"):
            return [entry]
        self.fetch([entry])
        weight_map = read_json_object(self.folder / entry).get("weight_map")
        if not isinstance(weight_map, dict):
            raise Refused(f"{self.folder / entry} has no weight_map. Download it again.")
        shards = sorted(set(map(str, weight_map.values())))
        if missing := [shard for shard in shards if shard not in self.listing]:
            raise self.lacking(f"{self.name} is missing the shard {', '.join(missing)} of {entry}. Copy it in.")
        return shards


def find_source(checkpoint: str | Path, revision: str | None = None, config: str = "config.json") -> Source:
    """The checkpoint with its config at hand. A Hub id may end in @revision."""
    path = user_path(checkpoint)
    if path.exists() and revision:
        raise Refused(f"--revision is for a Hub id, and {checkpoint} is on this disk. Leave it out.")
    if path.name.lower().endswith((".onnx", ".onnx.json")) and not path.is_dir():
        return _find_voice(path.with_suffix("") if path.suffix.lower() == ".json" else path)
    if path.exists():
        folder = user_path((path if path.is_dir() else path.parent).resolve())
        config = path.name if path.is_file() and _is_config(path) else config
        chosen = None if path.is_dir() or path.suffix.lower() == ".json" or path.name in ADAPTER_WEIGHTS else path.name
        if chosen and not (folder / config).is_file():
            raise Refused(
                why_other_weights(folder.name, [chosen])
                or f"{path} is a file with no {config} beside it. Give a folder that holds both."
            )
        source = Source(folder.name, folder, _listing(folder), chosen=chosen, config=config)
    elif match := re.fullmatch(rf"({HUB_ID.pattern})(?:@(.+))?", str(checkpoint), re.ASCII):
        source = _find_on_hub(match[1], revision or match[2], config)
    else:
        raise Refused(f"There is no folder {checkpoint}, and it is not a Hub id such as owner/model. Check the path.")
    _refuse_without(source.name, source.listing, source.config)
    return source


def find_files(checkpoint: str | Path, revision: str | None = None) -> Source:
    """Any file, folder or repository on the Hub, for a recipe that reads it in its own way."""
    if (path := user_path(checkpoint)).exists() and not revision:
        folder = user_path((path if path.is_dir() else path.parent).resolve())
        name, chosen = (folder.name, None) if path.is_dir() else (path.stem, path.name)
        return Source(
            name,
            folder,
            _listing(folder),
            chosen=chosen,
            config="config.json" if (folder / "config.json").exists() else "",
        )
    return find_source(checkpoint, revision, config="")


def _find_voice(file: Path) -> Source:
    """A Piper voice. Browsers save its JSON under a longer name, which ends in the right one."""
    if not file.is_file():
        raise Refused(f"There is no file {file}. Check the path; a Piper voice must be downloaded first.")
    listing = _listing(folder := user_path(file.parent.resolve()))
    names = [f"{file.name}.json", f"{file.stem}.json", *sorted(n for n in listing if n.endswith(f"_{file.name}.json"))]
    if config := next((name for name in names if name in listing), None):
        return Source(file.stem, folder, listing, chosen=file.name, config=config)
    if "config.json" not in listing:  # as Piper's training calls it
        raise Refused(
            f"{file} has no {names[0]} beside it, as a Piper voice has. For any other ONNX graph, give examples of "
            "its inputs with --samples FILE.npz."
        )
    # The last two are the halves of one voice, as Piper exports it for streaming.
    if others := {name for name in listing if name.endswith(".onnx")} - {file.name, "encoder.onnx", "decoder.onnx"}:
        raise Refused(
            f"{file} has no {names[0]} beside it, and config.json could be that of {min(others)}. If it is this "
            f"voice's, copy or rename it to {names[0]}. For a graph that is no Piper voice, give --samples FILE.npz."
        )
    return Source(file.stem, folder, listing, chosen=file.name)


def with_adapter(base: Source, adapter: str | Path | None) -> Source:
    return base if adapter is None else replace(base, adapter=find_source(adapter, config=ADAPTER_CONFIG))


def _refuse_without(name: str, listing: frozenset[str], config: str) -> None:
    if config != ADAPTER_CONFIG and ADAPTER_CONFIG in listing and not (config in listing and _has_weights(listing)):
        raise OnlyAdapter(f"{name} holds only a LoRA adapter. Give it as --adapter, or as the model to export.")
    if config == ADAPTER_CONFIG and config not in listing:
        raise Refused(
            why_other_weights(name, listing)
            or f"{name} has no {config}, so it is no adapter. Give the folder that PEFT saved."
        )
    if config not in listing:
        raise Refused(_why_no_weights(name, listing, lacking="config.json"))


def _has_weights(listing: frozenset[str]) -> bool:
    return not listing.isdisjoint(WEIGHT_ENTRIES)


def _listing(folder: Path) -> frozenset[str]:
    """Lists a checkpoint's files. Of those in its folders, only sentence-transformers' own say what it is."""
    paths = (*folder.iterdir(), *folder.glob("[0-9]_*/*"))
    return frozenset(path.relative_to(folder).as_posix() for path in paths if path.is_file())


def _is_config(file: Path) -> bool:
    return file.suffix.lower() == ".json" and file.name not in (
        *TOKENIZER_FILES,
        *VOCABULARY_FILES,
        *WEIGHT_ENTRIES,
        ADAPTER_CONFIG,
        "params.json",  # of Meta's and Mistral's own formats
    )


def publication(source: Source) -> tuple[str, bool]:
    """The licence that the Hub states, and whether the model is gated."""
    if source.revision is None:
        return "unknown", False
    from huggingface_hub import HfApi

    with _explained(source.name, source.revision):
        info = HfApi().model_info(source.name, revision=source.revision, timeout=30)
    return str(getattr(info.card_data, "license", None) or "unknown"), bool(info.gated)


def hub_access() -> str:
    refuse_without("huggingface_hub")
    from huggingface_hub import HfApi, get_token

    with _explained(PUBLIC_MODEL, None):
        HfApi().model_info(PUBLIC_MODEL, timeout=10)
    token = "A token is set" if get_token() else "No token is set; for gated models, run `hf auth login`"
    return f"The Hugging Face Hub answers. {token}."


def _find_on_hub(repo: str, revision: str | None, config: str) -> Source:
    from huggingface_hub import HfApi, hf_hub_download, try_to_load_from_cache

    try:
        with _explained(repo, revision):
            info = HfApi().model_info(repo, revision=revision, timeout=30)
            listing = frozenset(file.rfilename for file in info.siblings or ())
            config = config or min(listing, key=lambda name: (name != "config.json", "/" in name, name))
            _refuse_without(repo, listing, config)
            # A gated model lists its files to anyone: only a download shows whether access was granted.
            folder = Path(hf_hub_download(repo, config, revision=revision)).parent
    except _Unreachable as error:
        names = config or "config.json", ADAPTER_CONFIG
        cached = (try_to_load_from_cache(repo, name, revision=revision) for name in names)
        if (found := next((path for path in cached if isinstance(path, str)), None)) is None:
            raise
        folder = Path(found).parent
        return Source(
            repo, folder, _listing(folder), folder.name, config=names[0], offline=str(error), reference=revision
        )
    return Source(repo, folder, listing, folder.name, config=config, reference=revision)


class _Unreachable(Refused):
    pass


@contextmanager
def _explained(repo: str, revision: str | None) -> Iterator[None]:
    from httpx2 import HTTPError
    from huggingface_hub import errors

    try:
        yield
    except (HTTPError, errors.OfflineModeIsEnabled, errors.LocalEntryNotFoundError) as error:
        cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
        status = cause.response.status_code if isinstance(cause, errors.HfHubHTTPError) else None
        local = "or pass a local copy with --checkpoint DIR"
        if status == 404 or type(cause) is errors.RepositoryNotFoundError:
            what = f"{repo} at revision {revision}" if revision else repo
            raise Refused(
                f"{what} is neither a folder nor a model that you can see on the Hub. "
                "Check the spelling; for a private model, run `hf auth login`."
            ) from error
        if status in (401, 403):
            raise Refused(
                f"The Hub denied access to {repo} (HTTP {status}): it is gated or private. Accept its licence at "
                f"https://huggingface.co/{repo} and run `hf auth login`, {local}. --plan on a recipe needs no access."
            ) from error
        raise _Unreachable(f"The Hub could not be reached for {repo}: {cause}. Try again, {local}.") from error
    except errors.HFValidationError as error:
        raise Refused(f"{repo} is neither a folder nor a Hub id: {error}") from error
    except (errors.XetDownloadError, RuntimeError, OSError) as error:  # hf_xet raises the built-in ones
        raise _failed_download(repo, error) from error


def _failed_download(repo: str, error: Exception) -> ZooError:
    cause = f"The download of {repo} failed: {' '.join(str(error).split()).rstrip('.'):.300}."
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS):
        return ZooError(f"{cause} Set HF_HOME to a folder that you can write to, on a disk with room.")
    return _Unreachable(
        f"{cause} Try again. If a firewall or a proxy stops the Hub's Xet transfer, set HF_HUB_DISABLE_XET=1 to "
        "download without it; or pass a local copy with --checkpoint DIR."
    )


def _why_no_weights(name: str, listing: frozenset[str], lacking: str = " or ".join(WEIGHT_ENTRIES[::2])) -> str:
    if (lacking != "config.json" or not _has_weights(listing)) and (other := why_other_weights(name, listing)):
        return other
    if lacking != "config.json" and any(re.search(r"-\d+-of-\d+\.", file) for file in listing):
        return f"{name} has shards but not their index, {WEIGHT_ENTRIES[1]} or {WEIGHT_ENTRIES[3]}. Copy it in."
    return f"{name} has no {lacking}. Give a folder that transformers' save_pretrained wrote."
