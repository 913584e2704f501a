bool character_jumps();

int main()
{
    return character_jumps() ? 0 : 1;
}
