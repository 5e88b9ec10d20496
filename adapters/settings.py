"""What the host configures, from the environment or a `.env` file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HOTLINE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    discord_token: SecretStr | None = None
    telegram_token: SecretStr | None = None
    redis_url: SecretStr | None = None  # it may hold a password
    data_dir: Path = Field(default_factory=lambda: user_data_path("hotline", appauthor=False))

    @property
    def secrets(self) -> list[str]:
        values = (self.discord_token, self.telegram_token, self.redis_url)
        return [value.get_secret_value().strip() for value in values if value]
