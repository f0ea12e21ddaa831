"""Installs packages of conda-forge, on a machine that has no micromamba.

    python conda.py FOLDER PACKAGE...

Debian 12 has no conda client. This uses py-rattler, the conda project's own
library, which pip can install.
"""

import asyncio
import sys

import rattler


async def install(folder: str, packages: list[str]) -> None:
    """Installs the `packages`, and all that they need, in `folder`."""
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], packages, virtual_packages=system
    )
    await rattler.install(records, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1], sys.argv[2:]))
