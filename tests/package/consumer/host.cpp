// SPDX-License-Identifier: BSL-1.0

bool plugin_works();

int main()
{
    return plugin_works() ? 0 : 1;
}
