"""What whoever hosts the bot can set, from the environment or a .env file."""

import os
from io import StringIO
from pathlib import Path
from typing import Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from rules.files import decode

ENV_FILE = Path(".env")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr = SecretStr("")
    umpire_database: Path = Field(default_factory=lambda: user_data_path("umpire") / "umpire.db")
    umpire_keep_days: int = Field(default=90, ge=0, le=36_500)
    umpire_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        return token.strip(" \t\r\n\"'").removeprefix("Bot ") if isinstance(token, str) else token

    @field_validator("umpire_database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("umpire_log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().upper()


def load_settings() -> Settings:
    """The environment wins over .env, which may be saved in any of Notepad's encodings."""
    from_file = {}
    if ENV_FILE.is_file():
        text = decode(ENV_FILE.read_bytes())
        from_file = {
            name.lower(): value
            for name, value in dotenv_values(stream=StringIO(text)).items()
            if value and not os.environ.get(name.upper())
        }
    return Settings(**from_file)  # type: ignore[arg-type]
