import pytest
from ifaddr import IP, Adapter

from kortspill.front_ends.web.network import home_first


def adapters(**addresses):
    return [Adapter(name, name, [IP(address, 24, name)]) for name, address in addresses.items()]


@pytest.mark.parametrize("home", ["192.168.1.20", "10.0.0.138", "172.20.10.2"])
def test_the_home_network_comes_first_and_the_others_are_offered(home):
    others = {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "vboxnet0": "192.168.56.1"}
    found = home_first(adapters(lo="127.0.0.1", **others, eth0="169.254.3.3", wlp3s0=home))
    assert found[0] == home
    assert set(found[1:]) == set(others.values())


def test_windows_names_an_adapter_by_its_description():
    wsl = Adapter("{1F}", "Hyper-V Virtual Ethernet Adapter", [IP("192.168.80.1", 20, "")])
    wifi = Adapter(
        "{2E}", "Intel(R) Wi-Fi 6", [IP(("fe80::1", 0, 0), 64, ""), IP("10.0.0.5", 24, "")]
    )
    assert home_first([wsl, wifi]) == ["10.0.0.5", "192.168.80.1"]
