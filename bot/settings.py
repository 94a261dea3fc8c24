"""What whoever hosts the bot can set, from the environment or a .env file."""

import os
from io import StringIO
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from rules.files import decode
from rules.game import Refusal

ENV_FILE = Path(".env")
_WRAPPING = " \t\r\n\"'“”‘’\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    umpire_database: Path = Field(default_factory=lambda: user_data_path("umpire") / "umpire.db")
    umpire_keep_days: int = Field(default=90, ge=0, le=36_500)
    umpire_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _as_pasted(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Without quotes or spaces round them. An empty setting is one that is not set."""
        bare = {name: str(value).strip(_WRAPPING) for name, value in values.items()}
        return {name: value for name, value in bare.items() if value}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _without_scheme(cls, token: Any) -> Any:
        return token.removeprefix("Bot ") if isinstance(token, str) else token

    @field_validator("umpire_database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder; give the whole path") from None

    @field_validator("umpire_log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()


def load_settings() -> Settings:
    """The environment wins over .env, which may be saved in any of Notepad's encodings."""
    from_file = _read(decode(ENV_FILE.read_bytes())) if ENV_FILE.is_file() else {}
    overridden = {name.lower() for name, value in os.environ.items() if value.strip(_WRAPPING)}
    return Settings(**{name: value for name, value in from_file.items() if name not in overridden})


def _read(text: str) -> dict[str, Any]:
    """A line that is meant for Umpire is never skipped: a misread path would start a new file."""
    found = {}
    # In quotes, the \n of C:\new would be a line break. Windows takes either slash.
    for binding in parse_stream(StringIO(text.replace("\\", "/"))):
        name, written = (binding.key or "").lower(), binding.original.string
        line = binding.original.line + written[: -len(written.lstrip())].count("\n")
        if name in Settings.model_fields and binding.value is not None:
            if binding.value:
                found[name] = binding.value
        elif binding.error or (name and binding.value is None):
            # Neither refusal quotes the line, which may hold the token.
            raise Refusal(f"line {line} is not NAME=value. See .env.example.")
        elif name.startswith("umpire"):
            known = ", ".join(Settings.model_fields).upper()
            raise Refusal(f"line {line} is not a setting. The settings are {known}.")
    return found
