web: triagebot serve
